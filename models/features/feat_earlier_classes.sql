{% set groups = {
    'major': 'major',
    'major_year': "major || ' ' || cast(cast(ceil(stage / 2) as integer) as string)",
    'high_school': 'high_school_code',
    'postal_code': 'postal_code',
    'region': 'region',
} %}

with students as (
    select
        moments.student_id,
        moments.semester_index,
        moments.major,
        least(moments.semester_number, 9) as stage,
        admissions.high_school_code,
        admissions.postal_code,
        admissions.region,
        cast(outcomes.dropped_out as integer) as dropped,
        cast(outcomes.left_next_semester as integer) as departed
    from {{ ref('known_moments') }} as moments
    inner join {{ ref('feat_admissions') }} as admissions {{ on_moment('admissions') }}
    inner join {{ ref('int_outcomes') }} as outcomes
        on
            moments.student_id = outcomes.student_id
            and moments.semester_index = outcomes.semester_index
    where moments.point = 'census'
),

-- Against others at the same stage, so that a group of freshmen does not look risky.
compared as (
    select
        *,
        cast(dropped - avg(dropped) over classmates as decimal(7, 6)) as dropout,
        cast(departed - avg(departed) over classmates as decimal(7, 6)) as leaving
    from students
    window classmates as (partition by semester_index, stage)
),

members as (
    {% for group_type, group_name in groups.items() %}
        select
            student_id,
            semester_index,
            dropout,
            leaving,
            '{{ group_type }}' as group_type,
            {{ group_name }} as group_name
        from compared
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Dropout is known two semesters on, and leaving one. The 200 draws a small group to the average.
records as (
    select
        group_type,
        group_name,
        semester_index,
        cast(coalesce(sum(sum(dropout)) over dropouts_known, 0) as double)
        / (coalesce(sum(count(*)) over dropouts_known, 0) + 200) as dropout,
        cast(coalesce(sum(sum(leaving)) over leavers_known, 0) as double)
        / (coalesce(sum(count(*)) over leavers_known, 0) + 200) as leaving
    from members
    group by group_type, group_name, semester_index
    window
        dropouts_known as (
            partition by group_type, group_name
            order by semester_index range between 20 preceding and 2 preceding
        ),
        leavers_known as (
            partition by group_type, group_name
            order by semester_index range between 20 preceding and 1 preceding
        )
)

select
    members.student_id,
    {% for group_type in groups %}
        {% for outcome in ['dropout', 'leaving'] %}
            max(case when members.group_type = '{{ group_type }}' then records.{{ outcome }} end)
                as {{ group_type }}_excess_{{ outcome }},
        {% endfor %}
    {% endfor %}
    members.semester_index
from members
inner join records
    on
        members.group_type = records.group_type
        and members.group_name = records.group_name
        and members.semester_index = records.semester_index
group by members.student_id, members.semester_index
