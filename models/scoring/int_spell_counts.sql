with grouped as (
    {{ in_groups(ref('student_spells'), {'cohort': 'cohort'}) }}
)

{{ count_spells('grouped') }}
