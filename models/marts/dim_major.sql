with uses as (
    select
        coalesce(major, 'Not recorded') as major,
        case when major is not null then school end as school,
        cip_code,
        -- A major that moved between schools is listed where it is now.
        row_number() over (
            partition by coalesce(major, 'Not recorded')
            order by term_order desc, count(*) desc, school asc nulls last, cip_code asc nulls last
        ) as recency
    from {{ ref('student_semesters') }}
    group by major, school, cip_code, term_order
)

select
    uses.major,
    coalesce(uses.school, 'Not recorded') as school,
    coalesce(families.family_name, 'Not recorded') as field_of_study,
    case families.is_stem when true then 'STEM' when false then 'Not STEM' else 'Not recorded' end
        as stem
from uses
left join {{ ref('cip_families') }} as families on left(uses.cip_code, 2) = families.cip_family
where uses.recency = 1
order by uses.major
