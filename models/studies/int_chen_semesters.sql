select
    semesters.student_id,
    semesters.semester_number,
    semesters.term_order - classes.chen_test_index as semester,
    entrants.first_semester_index - classes.chen_test_index as entered,
    semesters.dropped_out,
    spells.ended_by = 'graduation' and semesters.semester_number = spells.duration as graduated,
    cast(results.term_gpa as double) as gpa,
    semesters.credits_attempted as credits,
    semesters.major,
    semesters.entry_year,
    semesters.hs_gpa,
    semesters.aptitude_score,
    semesters.sat_math,
    semesters.sat_verbal,
    semesters.age_at_entry,
    semesters.age_band,
    semesters.sex,
    semesters.race
from {{ ref('student_semesters') }} as semesters
inner join {{ ref('int_entrants') }} as entrants on semesters.student_id = entrants.student_id
inner join {{ ref('int_spells') }} as spells on semesters.student_id = spells.student_id
inner join {{ ref('int_known_enrollments') }} as results
    on
        semesters.student_id = results.student_id
        and semesters.semester_number = results.semester_number
inner join {{ ref('int_batches') }} as batches
    on
        semesters.student_id = batches.student_id
        and entrants.first_semester_index = batches.semester_index
-- Four years of entrants train, and each is followed for up to eight semesters.
inner join {{ ref('int_study_classes') }} as classes
    on classes.chen_test_index - entrants.first_semester_index between 0 and 8
where
    batches.is_sampled
    and coalesce(entrants.entry_type, 'first_time') = 'first_time'
    and semesters.semester_number <= least(spells.duration, 8)
