with history as (
    select
        *,
        max(revision) over (partition by moment_order) as latest_revision
    from {{ source('loader', 'history') }}
)

select * from history
where revision = latest_revision
