select
    experiments.*,
    classes.chen_test_index as test_index
from {{ ref('chen_experiments') }} as experiments
cross join {{ ref('int_study_classes') }} as classes
