{{ config(materialized='view') }}

select * from {{ ref('model_inputs') }}
where
    is_sampled
    and semester_index >= (
        select min(replay.fit_index - 2 * replay.training_years)
        from {{ ref('int_replay') }} as replay
    )
