select
    settings.study_training_classes,
    -- The newest Fall classes whose Spring outcome, and whose sixth semester's, are known.
    as_of.semester_index - as_of.semester_index % 2 - 2 as lauria_test_index,
    as_of.semester_index - 7 - (as_of.semester_index - 7) % 2 as chen_test_index
from {{ ref('int_as_of') }} as as_of
cross join {{ source('loader', 'settings') }} as settings
where settings.run_studies
