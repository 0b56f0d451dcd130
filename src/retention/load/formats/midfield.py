"""MIDFIELD's student, term and degree tables."""

from retention.load.contract import Column
from retention.load.formats.workbench import Workbench, layout, number, text
from retention.load.mapping import Midfield, Source

# A term is the year in which its academic year starts, then a digit.
TERMS = {
    "YYYY1": "Fall YYYY",
    "YYYY2": "Winter YYYY+1",
    "YYYY3": "Spring YYYY+1",
    **{f"YYYY{digit}": "Summer YYYY+1" for digit in "456"},
}

_STUDENT = layout(
    "student",
    *map(text, ["transfer", "sex", "race", "age_desc", "us_citizen", "high_school", "home_zip"]),
    *(number(name, 1000) for name in ["sat_math", "sat_verbal", "act_comp", "hours_transfer"]),
)
_TERM = layout(
    "term",
    Column("term", "string", required=True),
    *map(text, ["cip6", "standing"]),
    *(number(name, 200) for name in ["hours_term_attempt", "hours_term", "gpa_term"]),
)
_DEGREE = layout("degree", text("term_degree"), text("cip6"))

TABLES = {
    "students": """
        select
            student_id, entry_term, sex, race, age_desc as age_band,
            case transfer
                when 'First-Time in College' then 'first_time'
                when 'First-Time Transfer' then 'transfer'
                else transfer
            end as entry_type,
            case us_citizen when 'Yes' then 'no' when 'No' then 'yes' end as is_international,
            source_file, source_line
        from student
        left join (select student_id, session_name(min(term)) as entry_term from term group by all)
            using (student_id)
    """,
    "admissions": """
        select
            student_id, sat_math, sat_verbal, act_comp as act_composite, home_zip,
            high_school as high_school_code, hours_transfer as transfer_credits,
            source_file, source_line
        from student
    """,
    "enrollments": """
        select
            student_id, session_name(term) as term, cip6 as cip_code, gpa_term as term_gpa,
            hours_term_attempt as credits_attempted, hours_term as credits_earned,
            nullif(standing, 'No Credit Courses Attempted') as standing,
            source_file, source_line
        from term
    """,
    "degrees": """
        select
            student_id, summer_name(term_degree, '[456]') as term, cip6 as cip_code,
            source_file, source_line
        from degree
    """,
}


def prepare(settings: Midfield, bench: Workbench) -> None:
    source = Source(columns={"student_id": ["mcid"]}, only={"institution": [settings.institution]})
    bench.read(
        (_STUDENT, source.model_copy(update={"file": settings.student})),
        (_TERM, source.model_copy(update={"file": settings.term})),
        (_DEGREE, source.model_copy(update={"file": settings.degree})),
    )
    # Only a second or third summer session of registration needs its code to tell it apart.
    bench.database.execute(
        r"""
        create macro summer_name(code, digits) as
            case
                when regexp_full_match(code, '\d{4}' || digits)
                    then 'Summer ' || (code[:4]::int + 1)
                else code
            end;
        create macro session_name(code) as summer_name(code, '4');
        """
    )
