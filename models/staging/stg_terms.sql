with terms as (
    select
        term,
        season in ('Fall', 'Spring') as is_semester,
        -- A session is dated to the semester before it.
        2 * year + case season
            when 'Fall' then 0
            when 'Winter' then -2
            else -1
        end as semester_index
    from {{ source('input', 'terms') }}
)

select
    term,
    is_semester,
    semester_index,
    2 * semester_index + case when is_semester then 0 else 2 end as roster_moment,
    2 * semester_index + case when is_semester then 1 else 2 end as grades_moment
from terms
