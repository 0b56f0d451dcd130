{{ config(post_hook="{{ stop_on_problem(this) }}") }}
-- depends_on: {{ ref('features') }}
{{ check_extra_feature_files() }}

select cast(null as string) as problem
{% for name in var('extra_features') %}
    union all
    select
        '{{ name }}.sql has more than one row for ' || cast(count(*) as string)
        || ' combinations of student_id, term and point. Group by those three.' as problem
    from (
        select student_id
        from {{ ref(name) }}
        group by student_id, term, point
        having count(*) > 1
    ) as repeated
    having count(*) > 0
    union all
    select
        '{{ name }}.sql has ' || cast(count(*) as string) || ' rows whose student_id, term and '
        || 'point are not in known_moments. Take those three from a known_ view.' as problem
    from {{ ref(name) }} as extra
    left join {{ ref('known_moments') }} as moments
        on
            extra.student_id = moments.student_id
            and extra.term = moments.term
            and extra.point = moments.point
    where moments.student_id is null
    having count(*) > 0
{% endfor %}
