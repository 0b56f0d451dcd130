{% set flags = {
    'is_first_generation': ('first_generation', 'First generation', 'Continuing generation'),
    'is_international': ('residency', 'International', 'Domestic'),
} %}

select
    student_id,
    coalesce(cohort, 'Before the records') as entry_cohort,
    case entry_type
        when 'first_time' then 'First-time'
        when 'transfer' then 'Transfer'
        when 'readmit' then 'Readmitted'
        else 'Not recorded'
    end as entered_as,
    coalesce(major, 'Not recorded') as first_major,
    {% for flag, (name, yes, no) in flags.items() %}
        case {{ flag }}
            when true then '{{ yes }}'
            when false then '{{ no }}'
            else 'Not recorded'
        end as {{ name }},
    {% endfor %}
    coalesce(sex, 'Not recorded') as sex,
    coalesce(race, 'Not recorded') as race
from {{ ref('student_semesters') }}
where semester_number = 1
order by student_id
