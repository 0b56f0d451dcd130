select
    table_name,
    file,
    line,
    row_count,
    issue,
    action,
    null as finding,
    false as is_serious
from {{ source('loader', 'findings') }}
union all
select
    table_name,
    null as file,
    null as line,
    cast(row_count as bigint) as row_count,
    issue,
    action,
    null as finding,
    false as is_serious
from {{ ref('int_findings') }}
union all
select
    table_name,
    null as file,
    null as line,
    null as row_count,
    issue,
    action,
    finding,
    not is_accepted as is_serious
from {{ ref('int_extract_checks') }}
order by is_serious desc, table_name asc nulls last, issue asc
