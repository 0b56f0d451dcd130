-- depends_on: {{ ref('model_inputs') }}
with extras as (
    select
        cast(null as string) as feature,
        cast(null as string) as feature_file,
        0 as file_number
    {% for name, columns in extra_feature_columns().items() %}
        {% set file_number = loop.index %}
        {% for column in columns %}
            union all
            select
                '{{ column }}' as feature,
                '{{ name }}' as feature_file,
                {{ file_number }} as file_number
        {% endfor %}
    {% endfor %}
),

labels as (
    select * from {{ ref('feature_labels') }}
    union all
    select
        null as position,
        *
    from {{ ref('extra_feature_labels') }}
),

-- An extra feature needs no row in a seed.
named as (
    select
        labels.position,
        extras.feature_file,
        extras.file_number,
        labels.change,
        labels.sentence,
        labels.sentence_if_zero,
        labels.sentence_if_negative,
        labels.sentence_if_missing,
        coalesce(labels.feature, extras.feature) as feature,
        coalesce(labels.topic, extras.feature, labels.feature) as topic,
        coalesce(
            labels.label,
            upper(left(extras.feature, 1)) || replace(substring(extras.feature, 2), '_', ' '),
            labels.feature
        ) as label
    from labels
    full join extras on labels.feature = extras.feature
)

select
    named.feature,
    named.feature_file,
    named.topic,
    named.change,
    named.label,
    named.sentence,
    named.sentence_if_zero,
    named.sentence_if_negative,
    named.sentence_if_missing,
    row_number() over (
        order by coalesce(named.file_number, 0), named.position nulls last, named.feature
    ) as position,
    ignored.feature is not null as is_ignored,
    coalesce(
        not settings.is_published and named.file_number = max(named.file_number) over (), false
    ) as is_on_trial
from named
cross join {{ source('loader', 'settings') }} as settings
left join {{ source('loader', 'ignored_features') }} as ignored on named.feature = ignored.feature
where named.feature is not null
