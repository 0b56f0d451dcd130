select
    experiments.*,
    classes.study_training_classes as training_classes,
    classes.lauria_test_index as test_index
from {{ ref('lauria_experiments') }} as experiments
cross join {{ ref('int_study_classes') }} as classes
