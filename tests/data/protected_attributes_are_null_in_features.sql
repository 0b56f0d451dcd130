-- Guards the default protection against a change to `features` that goes around the known_ views.
select student_id
from {{ ref('features') }}
where
    ({{ 'race' in var('protected_attributes') }} and race is not null)
    or ({{ 'sex' in var('protected_attributes') }} and sex is not null)
