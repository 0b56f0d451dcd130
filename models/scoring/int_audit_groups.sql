{% set attributes = {
    'race': 'students.race',
    'sex': 'students.sex',
    'is_pell': 'aid.is_pell',
    'is_first_generation': 'students.is_first_generation',
    'age': "case when students.age_at_entry < 25 then 'Under 25'"
        ~ " when students.age_at_entry >= 25 then '25 and older' else students.age_band end",
    'entry_type': 'entrants.entry_type',
    'is_international': 'students.is_international',
    'is_athlete': 'admissions.is_athlete',
} %}
{% for table in ['students', 'admissions'] %}
    {% for column in extra_columns(table) if column in protected_columns() %}
        {% do attributes.update({column: table ~ '.' ~ column}) %}
    {% endfor %}
{% endfor %}

with tested as (
    select
        tested.student_id,
        {% for name, value in attributes.items() %}
            cast({{ value }} as string) as {{ name }},
        {% endfor %}
        tested.semester_index
    from {{ ref('int_tested_outcomes') }} as tested
    inner join {{ ref('int_entrants') }} as entrants on tested.student_id = entrants.student_id
    left join {{ ref('stg_students') }} as students on tested.student_id = students.student_id
    left join {{ ref('stg_admissions') }} as admissions on tested.student_id = admissions.student_id
    left join {{ ref('int_aid') }} as aid
        on tested.student_id = aid.student_id and tested.semester_index = aid.semester_index
)

{% for name in attributes %}
    select
        student_id,
        semester_index,
        '{{ name }}' as attribute,
        coalesce({{ name }}, '(not recorded)') as group_name
    from tested
    where (select count(anyone.{{ name }}) from tested as anyone) > 0
    {{ 'union all' if not loop.last }}
{% endfor %}
