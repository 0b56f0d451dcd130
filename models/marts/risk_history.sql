{% set scores = ['risk_next_semester', 'risk_dropout', 'risk_two_years', 'chance_of_graduating'] %}
{% set labels = ['likely_dropout_term', 'risk_tier', 'ranked_by', 'is_dropout_by_rule'] %}

with last_revision as (
    select history.*
    from {{ ref('int_latest_revisions') }} as history
    inner join {{ ref('int_as_of') }} as as_of on history.moment_order = as_of.moment
),

changes as (
    select
        coalesce(max(last_revision.revision), 0) + 1 as revision,
        bool_or(
            risks.student_id is distinct from last_revision.student_id
            {% for column in labels %}
                or risks.{{ column }} is distinct from last_revision.{{ column }}
            {% endfor %}
            -- Another machine may round the last digits differently.
            {% for column in scores %}
                or abs(coalesce(risks.{{ column }}, 2) - coalesce(last_revision.{{ column }}, 2))
                > 1e-6
            {% endfor %}
        ) as has_changed
    from {{ ref('student_risk') }} as risks
    full join last_revision on risks.student_id = last_revision.student_id
)

select
    student_id,
    term,
    term_order,
    point,
    moment_order,
    revision,
    published_at,
    {% for column in scores + labels %}
        {{ column }},
    {% endfor %}
    risk_rank,
    false as is_new
from {{ source('loader', 'history') }}
union all
select
    risks.student_id,
    risks.term,
    risks.term_order,
    as_of.point,
    as_of.moment as moment_order,
    changes.revision,
    publication.started_at as published_at,
    {% for column in scores + labels %}
        risks.{{ column }},
    {% endfor %}
    risks.risk_rank,
    true as is_new
from {{ ref('student_risk') }} as risks
cross join {{ ref('int_as_of') }} as as_of
cross join changes
cross join {{ source('loader', 'publication') }} as publication
-- A build as at an earlier moment than the published one is a look back, and not a new list.
where changes.has_changed and as_of.moment >= coalesce(publication.published_moment, as_of.moment)
order by moment_order, revision, student_id
