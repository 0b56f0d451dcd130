select * from {{ ref('estimated_curves') }}
order by group_type, group_name, semester_number
