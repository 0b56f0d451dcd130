with history as (
    select
        student_id,
        semester_index,
        point,
        max(case when is_semester then semesters_ago end) + 1 as semesters_spanned,
        max(semester_number) as semester_number,
        max(case when registrations_ago = 0 then credits_attempted end) as credits_attempted,
        max(case when registrations_ago = 1 then credits_attempted end) as previous_credits,
        cast(sum(case when registrations_ago > 0 then credits_attempted end) as double)
        / nullif(count(case when registrations_ago > 0 then credits_attempted end), 0)
            as usual_credits,
        -- Credits that are not graded yet count as if they will be earned.
        sum(coalesce(credits_earned, credits_attempted)) as credits_so_far,
        count(case when not is_semester then 1 end) as sessions_attended,
        sum(case when not is_semester and semesters_ago = 1 then credits_attempted else 0 end)
            as last_session_credits
    from {{ ref('known_enrollments') }}
    group by student_id, semester_index, point
)

select
    student_id,
    semester_index,
    point,
    cast(previous_credits as double) as previous_credits,
    cast(credits_attempted - previous_credits as double) as credit_change,
    usual_credits,
    credits_so_far,
    cast(credits_so_far as double) / semesters_spanned as credits_per_semester,
    semesters_spanned - semester_number as semesters_missed,
    sessions_attended,
    cast(last_session_credits as double) as last_session_credits
from history
