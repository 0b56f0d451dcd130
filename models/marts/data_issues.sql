select
    table_name,
    file,
    line,
    row_count,
    issue,
    action
from {{ source('loader', 'findings') }}
union all
select
    table_name,
    null as file,
    null as line,
    cast(row_count as bigint) as row_count,
    issue,
    action
from {{ ref('int_findings') }}
order by table_name, issue
