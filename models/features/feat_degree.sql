with students as (
    select
        moments.student_id,
        moments.semester_index,
        moments.point,
        -- Transfer credits are often unrecorded, so transfers are compared with each other.
        concat_ws(' ', 'route', students.credential_sought, students.is_transfer) as route,
        coalesce(moments.major, '') as major,
        progress.credits_so_far + cast(coalesce(admissions.transfer_credits, 0) as decimal(7, 3))
            as credits,
        registrations.degree_index = moments.semester_index
        and not students.started_before_records as graduates
    from {{ ref('known_moments') }} as moments
    inner join {{ ref('known_students') }} as students {{ on_moment('students') }}
    inner join {{ ref('known_admissions') }} as admissions {{ on_moment('admissions') }}
    inner join {{ ref('feat_progress') }} as progress {{ on_moment('progress') }}
    inner join {{ ref('int_registrations') }} as registrations
        on
            moments.student_id = registrations.student_id
            and moments.semester_index = registrations.semester_index
),

semesters as (
    select
        semester_index,
        point,
        route,
        major,
        count(case when graduates then credits end) as graduates,
        sum(case when graduates then credits else 0 end) as credits
    from students
    group by semester_index, point, route, major
),

-- Every degree dated before a semester is known at its census.
earlier_graduates as (
    select
        semester_index,
        point,
        route,
        major,
        cast(sum(credits) over in_route as double) / nullif(sum(graduates) over in_route, 0)
            as route_credits,
        cast(coalesce(sum(credits) over in_major, 0) as double) as major_credits,
        coalesce(sum(graduates) over in_major, 0) as major_graduates
    from semesters
    window
        in_route as (
            partition by point, route
            order by semester_index range between 20 preceding and 1 preceding
        ),
        in_major as (
            partition by point, route, major
            order by semester_index range between 20 preceding and 1 preceding
        )
)

select
    students.student_id,
    students.semester_index,
    students.point,
    cast(students.credits as double) as credits_toward_degree,
    -- A major with few graduates leans on the whole college's.
    (earlier.major_credits + 10 * earlier.route_credits) / (earlier.major_graduates + 10)
    - students.credits as credits_to_degree
from students
inner join earlier_graduates as earlier
    on
        students.semester_index = earlier.semester_index
        and students.point = earlier.point
        and students.route = earlier.route
        and students.major = earlier.major
