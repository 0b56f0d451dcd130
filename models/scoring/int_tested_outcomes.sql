{{ config(materialized='view') }}

-- A rule that restates the outcome would flatter every figure.
select * from {{ ref('int_replayed_outcomes') }}
where is_backtested and not is_dropout_by_rule
