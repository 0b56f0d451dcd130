with aid as (
    select
        student_id,
        semester_index,
        point,
        {% for column in ['merit_amount', 'is_pell', 'filed_fafsa'] %}
            max(case when registrations_ago = 0 then {{ column }} end) as {{ column }},
            max(case when registrations_ago = 1 then {{ column }} end) as previous_{{ column }},
        {% endfor %}
        max(case when registrations_ago = 0 then aid_rating end) as aid_rating
    from {{ ref('known_aid') }}
    where registrations_ago <= 1
    group by student_id, semester_index, point
)

select
    student_id,
    semester_index,
    point,
    merit_amount,
    previous_merit_amount,
    merit_amount - previous_merit_amount as merit_change,
    aid_rating,
    is_pell,
    previous_is_pell > is_pell as lost_pell,
    filed_fafsa,
    previous_filed_fafsa > filed_fafsa as stopped_filing_fafsa
from aid
