select
    scores.student_id,
    {{ term_name('scores.semester_index') }} as term,
    scores.semester_index as term_order,
    scores.freshman_stage as stage,
    scores.probability,
    scores.fall_error,
    scores.is_test_class
from {{ ref('scored_freshmen') }} as scores
where scores.fit_index = (select max(replay.fit_index) from {{ ref('int_replay') }} as replay)
order by scores.semester_index, scores.student_id
