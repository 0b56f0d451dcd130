{# The blend for a semester learns from this many semesters before it. #}
{% set evidence = 4 %}

select
    semesters.semester_index,
    semesters.semester_index - semesters.semester_index % 2 as fit_index,
    semesters.semester_index - {{ evidence }} as first_evidence_index,
    as_of.training_years,
    as_of.semester_index - semesters.semester_index <= settings.backtest_semesters as is_reported,
    as_of.semester_index - semesters.semester_index between 1 and settings.backtest_semesters
        as is_backtested
from {{ ref('int_term_grading') }} as semesters
cross join {{ ref('int_as_of') }} as as_of
cross join {{ source('loader', 'settings') }} as settings
where
    semesters.is_semester
    and as_of.semester_index - semesters.semester_index
    between 0 and settings.backtest_semesters + {{ evidence }}
