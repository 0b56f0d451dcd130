{% test never_rises(model, value, curve, time) %}

with steps as (
    select
        {{ curve | join(', ') }},
        {{ value }} - lag({{ value }}) over (
            partition by {{ curve | join(', ') }} order by {{ time }}
        ) as rise
    from {{ model }}
)

select * from steps
where rise > 0

{% endtest %}
