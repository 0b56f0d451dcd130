select
    transfers.student_id,
    attended.is_semester,
    attended.semester_index,
    -- A report has no date within its term, so it counts from the term's end.
    greatest(attended.grades_moment, reported.grades_moment) as known_moment
from {{ source('input', 'transfers_out') }} as transfers
inner join {{ ref('stg_terms') }} as attended on transfers.term = attended.term
left join {{ ref('stg_terms') }} as reported on transfers.reported_term = reported.term
