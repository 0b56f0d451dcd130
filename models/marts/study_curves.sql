select
    curves.group_type,
    curves.group_name,
    curves.semester_number,
    curves.at_risk,
    curves.dropouts,
    {% for estimate in ['dropout_incidence', 'kaplan_meier', 'nelson_aalen'] %}
        curves.{{ estimate }},
        curves.{{ estimate }}_lower,
        curves.{{ estimate }}_upper,
    {% endfor %}
    paper.value as paper_dropout_incidence
from {{ ref('studied_curves') }} as curves
left join {{ ref('paper_results') }} as paper
    on
        paper.design = 'dropouts by semester'
        and curves.group_type = 'overall'
        and curves.semester_number = paper.horizon
where curves.semester_number <= 8
order by curves.group_type, curves.group_name, curves.semester_number
