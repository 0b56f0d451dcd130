with measures as (
    select * from {{ ref('int_extract_measures') }}
    where out_of > 0
),

-- The same season of nearby years. A median, so that one odd year does not set the standard.
compared as (
    select
        measures.semester_index,
        measures.measure,
        measures.found,
        measures.out_of,
        median(
            case
                when other.semester_index < measures.semester_index then other.found / other.out_of
            end
        ) as usual_before,
        median(other.found / other.out_of) as usual_nearby
    from measures
    left join measures as other
        on
            measures.measure = other.measure
            and abs(measures.semester_index - other.semester_index) in (2, 4, 6)
    group by measures.semester_index, measures.measure, measures.found, measures.out_of
),

expectations as (
    select
        rules.*,
        compared.semester_index,
        compared.found,
        compared.out_of * coalesce(
            rules.fixed_usual,
            compared.usual_before,
            -- Later years have more degrees and often more entrants, but no more returners.
            case when rules.check_name = 'short_roster' then compared.usual_nearby end
        ) as expected,
        case
            -- An odd class or year of degrees from before the training window cannot skew the list.
            when
                rules.check_name != 'short_roster'
                and floor(as_of.semester_index / 2) - floor(compared.semester_index / 2)
                > as_of.training_years
                then 0
            when compared.semester_index < as_of.semester_index then rules.stop_below_if_past
            else rules.stop_below
        end as stopping_share
    from compared
    inner join {{ ref('extract_rules') }} as rules on compared.measure = rules.measure
    cross join {{ ref('int_as_of') }} as as_of
),

shortfalls as (
    select
        *,
        found < stopping_share * expected as should_stop,
        row_number() over (
            partition by check_name, semester_index
            order by
                found >= stopping_share * expected,
                fixed_usual is not null,
                found / expected,
                measure
        ) as position
    from expectations
    where
        found < greatest(stopping_share, stop_below_if_past, note_below) * expected
        -- Beyond what chance does to a small count.
        and expected >= 20
        and expected - found > 3 * sqrt(expected)
)

select
    check_name,
    semester_index,
    should_stop,
    'Only ' || cast(found as string) || ' ' || counted || ' in '
    || {{ term_name('semester_index') }} || ', against about '
    || cast(cast(round(expected) as integer) as string) || ' expected.' as issue
from shortfalls
where position = 1
