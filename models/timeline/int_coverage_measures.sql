{{ config(materialized='view') }}

with records as (
    {% for name, model in {'aid': 'stg_financial_aid', 'housing': 'stg_housing'}.items() %}
        select
            '{{ name }}' as record_type,
            student_id,
            semester_index
        from {{ ref(model) }}
        where is_semester
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- A semester with no records is read as unknown. With some, a student who has none is read as
-- unaided or as a commuter, so only that case can mislead.
recorded_semesters as (
    select distinct
        record_type,
        semester_index
    from records
),

coverage as (
    select
        recorded_semesters.semester_index,
        recorded_semesters.record_type,
        registrations.semester_number = 1 as is_entrant,
        count(records.student_id) as covered,
        count(*) as students
    from recorded_semesters
    inner join {{ ref('int_registrations') }} as registrations
        on recorded_semesters.semester_index = registrations.semester_index
    left join records
        on
            recorded_semesters.record_type = records.record_type
            and registrations.student_id = records.student_id
            and registrations.semester_index = records.semester_index
    group by
        recorded_semesters.semester_index,
        recorded_semesters.record_type,
        registrations.semester_number = 1
)

-- Entrants live on campus far more often, so a small class would lower the share of the whole.
select
    semester_index,
    record_type || case when is_entrant then '_entrants' else '_continuing' end as measure,
    covered as found,
    students as out_of
from coverage
