-- The order is as good as random, the same on every engine, and known at the semester's census.
with drawn as (
    select
        student_id,
        semester_index,
        row_number() over (partition by semester_index order by md5(student_id)) as place,
        count(*) over (partition by semester_index) as students
    from {{ ref('int_registrations') }}
)

select
    drawn.student_id,
    drawn.semester_index,
    drawn.place <= settings.sample_size as is_sampled,
    -- Batches are of equal size, so that each is a fair picture of the semester.
    cast(
        floor((drawn.place - 1) * ceil(drawn.students / settings.sample_size) / drawn.students)
        as integer
    ) as scoring_batch
from drawn
cross join {{ source('loader', 'settings') }} as settings
