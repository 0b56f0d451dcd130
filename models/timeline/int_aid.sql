with aid as (
    select * from {{ ref('stg_financial_aid') }}
    where is_semester
),

-- No record means no aid, but only in a semester for which the college gave that column.
defaults as (
    select
        semester_index,
        case when count(merit_amount) > 0 then 0 end as merit_amount,
        case when count(filed_fafsa) > 0 then false end as filed_fafsa,
        case when count(is_pell) > 0 then false end as is_pell
    from aid
    group by semester_index
)

select
    registrations.student_id,
    registrations.semester_index,
    registrations.semester_number,
    {% for column in extra_columns('financial_aid') %}
        aid.{{ column }},
    {% endfor %}
    aid.aid_rating,
    coalesce(aid.merit_amount, defaults.merit_amount) as merit_amount,
    coalesce(aid.filed_fafsa, defaults.filed_fafsa) as filed_fafsa,
    coalesce(aid.is_pell, defaults.is_pell) as is_pell
from {{ ref('int_registrations') }} as registrations
inner join defaults on registrations.semester_index = defaults.semester_index
left join aid
    on
        registrations.student_id = aid.student_id
        and registrations.semester_index = aid.semester_index
