"""The Postsecondary Data Partnership's analysis-ready cohort and course files.

Whole-year and outcome columns would tell a semester about its future, so the only ones read are
those that date an award or decide who is in scope.
"""

from retention.load.contract import Column
from retention.load.formats.workbench import Workbench, layout, number, text
from retention.load.mapping import Pdp, Source

_KEYS = {"student_id": ["Student ID", "Study ID", "Student GUID"]}
_AWARD_YEARS = [
    "first_year_to_bachelors_at_cohort_inst",
    "first_year_to_associates_or_certificate_at_cohort_inst",
    "first_year_to_associates_at_cohort_inst",
    "first_year_to_certificate_at_cohort_inst",
]
_COHORT = layout(
    "pdp_cohort",
    *map(text, ["institution_id", "cohort", "enrollment_type", "credential_type_sought_year_1"]),
    Column("cohort_term", "string", required=True, codes="season"),
    *(
        text(name, may_be_absent=True)
        for name in ["student_age", "race", "gender", "first_gen", "program_of_study_term_1"]
    ),
    number("years_to_bachelors_at_cohort_inst", 50),
    number("years_to_associates_or_certificate_at_cohort_inst", 50),
    *(number(name, 50, may_be_absent=True) for name in _AWARD_YEARS),
)
_COURSE = layout(
    "pdp_course",
    *map(text, ["academic_year", "course_prefix", "course_number", "grade"]),
    Column("academic_term", "string", required=True, codes="season"),
    *(
        text(name, may_be_absent=True)
        for name in ["section_id", "course_name", "course_type", "term_program_of_study"]
    ),
    number("number_of_credits_attempted", 200),
    number("number_of_credits_earned", 200),
)

_MACROS = r"""
    create macro first_year(years) as case
        when regexp_full_match(years, '\d{4}-(\d\d)?\d\d')
            then if((years[:4]::int + 1) % 100 = years[-2:]::int, years[:4]::int, null)
    end;
    -- An academic year runs Fall, Winter, Spring, Summer.
    create macro term_order(years, season) as
        4 * first_year(years) + list_position(['Fall', 'Winter', 'Spring', 'Summer'], season) - 1;
    create macro term_name(position) as
        ['Fall', 'Winter', 'Spring', 'Summer'][position % 4 + 1] || ' ' || (position + 3) // 4;
    create macro known(code) as if(upper(code) in ('UK', 'MISSING', 'UNKNOWN', '-1'), null, code);
    create macro points(grade) as
        if(upper(grade) = 'F', 0, try_cast(replace(grade, ',', '.') as decimal(6, 4)));
    create macro credential(sought) as case
        when regexp_matches(sought, '(?i)non.?cred|post.?bacc|master|doctor|\bgraduate') then 'none'
        when sought ilike '%bachelor%' then 'bachelor'
        when sought ilike '%associate%' then 'associate'
        when sought ilike '%certificate%' then 'certificate'
    end;
    create view entrants as
    select *, term_order(cohort, cohort_term) as entry,
        credential(credential_type_sought_year_1) as sought
    from pdp_cohort;
    -- Reading a year is slow, so each term is read once.
    create table course_terms as
    select *, term_order(academic_year, academic_term) as position
    from (select distinct academic_year, academic_term from pdp_course);
    create view taken as
    select *,
        number_of_credits_attempted::decimal(7, 3) as attempted,
        if(upper(grade) = 'M', null, number_of_credits_earned)::decimal(7, 3) as earned
    from pdp_course join course_terms using (academic_year, academic_term);
"""

_STUDENTS = r"""
    select
        student_id, term_name(entry) as entry_term, known(enrollment_type) as entry_type,
        known(gender) as sex, known(race) as race,
        replace(replace(known(student_age), ' - ', '-'), 'Older than ', '>') as age_band,
        -- The letter is the parents' highest credential, and B is a bachelor's degree.
        case
            when upper(first_gen) in ('N', 'P', 'C', 'A') then true
            when upper(first_gen) = 'B' then false
        end as is_first_generation,
        -- It describes the whole first year, so it sets the scope and is no predictor.
        if(sought = 'none', 'none', null) as credential_sought,
        source_file, source_line
    from entrants
"""

_ENROLLMENTS = """
    select
        student_id, term_name(position) as term,
        if(bool_and(upper(course_type) = 'CG'), 'graduate', 'undergraduate') as level,
        sum(attempted) as credits_attempted, sum(earned) as credits_earned,
        round(
            sum(points(grade) * attempted)
            / nullif(sum(attempted) filter (points(grade) is not null), 0), 3
        ) as term_gpa,
        coalesce(
            min(known(term_program_of_study)),
            min(known(program_of_study_term_1)) filter (position = entry)
        ) as cip_code,
        min(taken.source_file) as source_file,
        min((taken.source_file, taken.source_line))[2] as source_line
    from taken left join entrants using (student_id)
    group by student_id, position
"""

_COURSES = r"""
    select
        student_id, term_name(position) as term,
        course_prefix || ' ' || regexp_replace(course_number, '\.0$', '') as course,
        -- A lab may share its lecture's number and section.
        nullif(concat_ws('-', section_id, nullif(row_number() over (
            partition by student_id, position, course, section_id
            order by attempted desc, course_name, course_type, taken.grade, earned
        ), 1)), '') as section,
        case
            when points(grade) is not null then
                ['F', 'F', 'D-', 'D', 'D+', 'C-', 'C', 'C+', 'B-', 'B', 'B+', 'A-', 'A'][
                    round(3 * points(grade))::int + 1
                ]
            when upper(grade) = 'A' then 'AU'
            when upper(grade) in ('P', 'I', 'W') then upper(grade)
        end as grade,
        attempted as credits_attempted, earned as credits_earned, source_file, source_line
    from taken
"""

_DEGREES = """
    with years_to_awards as (
        select student_id, entry, sought, source_file, source_line, unnest([
            {award_level: 'bachelor', years: coalesce(
                nullif(first_year_to_bachelors_at_cohort_inst, 0), years_to_bachelors_at_cohort_inst
            )},
            {award_level: 'associate', years: first_year_to_associates_at_cohort_inst},
            {award_level: 'certificate', years: first_year_to_certificate_at_cohort_inst},
            -- Files from before 2025 do not tell these two apart.
            {award_level: null, years: case
                when coalesce(first_year_to_associates_at_cohort_inst, 0)
                    + coalesce(first_year_to_certificate_at_cohort_inst, 0) = 0
                then coalesce(
                    nullif(first_year_to_associates_or_certificate_at_cohort_inst, 0),
                    years_to_associates_or_certificate_at_cohort_inst
                )
            end}
        ], recursive := true)
        from entrants
    ),

    awards as (
        select *, 4 * (entry // 4 + ceil(years)::int - 1) as fall
        from years_to_awards
        -- An award below the credential sought is not the student's degree.
        where years > 0 and case sought
            when 'bachelor' then award_level = 'bachelor'
            when 'associate' then award_level is distinct from 'certificate'
            else true
        end
    )

    select
        student_id, award_level, source_file, source_line,
        -- Only the year is given, so the award goes to the student's last term in that year.
        term_name(coalesce((
            select max(position) from taken
            where taken.student_id = awards.student_id and position between fall and fall + 3
        ), greatest(fall, entry))) as term
    from awards
"""

TABLES = {
    "students": _STUDENTS,
    "enrollments": _ENROLLMENTS,
    "courses": _COURSES,
    "degrees": _DEGREES,
}


def prepare(settings: Pdp, bench: Workbench) -> None:
    bench.read(
        (_COHORT, Source(file=settings.cohort, columns=_KEYS)),
        (_COURSE, Source(file=settings.course, columns=_KEYS)),
    )
    bench.database.execute(_MACROS)
    bench.set_aside(
        _COURSE.name,
        {
            "The course has no prefix or number, as when taken at another college.": (
                "course_prefix is null or course_number is null"
            )
        },
    )
    bench.refuse(
        {
            _COHORT.name: {
                "Cohort cannot be read. Write it like 2019-20.": "first_year(cohort) is null",
                "Institution ID is that of a second college. Give each college its own folder.": (
                    "ltrim(institution_id, '0') != "
                    "(select min(ltrim(institution_id, '0')) from entrants)"
                ),
            },
            _COURSE.name: {
                "Academic Year cannot be read. Write it like 2019-20.": (
                    "first_year(academic_year) is null"
                ),
                "Grade is not from 0 to 4, or P, F, I, W, A, M or O. Use the file as it came.": (
                    "not coalesce(points(grade) between 0 and 4, false) "
                    "and upper(grade) not in ('P', 'I', 'W', 'A', 'M', 'O')"
                ),
            },
        }
    )
    entry = "(select min(entry) from entrants where entrants.student_id = {}.student_id)"
    later = f"term_order(cohort, cohort_term) > {entry.format(_COHORT.name)}"
    earlier = f"term_order(academic_year, academic_term) < {entry.format(_COURSE.name)}"
    bench.set_aside(_COHORT.name, {"The student is also in an earlier cohort.": later})
    bench.set_aside(_COURSE.name, {"The course is from before the student's cohort term.": earlier})
