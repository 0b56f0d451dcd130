select
    figures.study,
    figures.experiment,
    figures.method,
    figures.metric,
    figures.value,
    figures.value_lower,
    figures.value_upper,
    coalesce(figures.reason, case when figures.value is null then 'No leaver was flagged.' end)
        as reason,
    figures.uses_future_information,
    figures.design,
    figures.window_semesters,
    figures.horizon,
    figures.cut_off_term,
    figures.test_class,
    figures.students,
    figures.leavers,
    paper.value as paper_value,
    paper.source as paper_source
from {{ ref('int_study_figures') }} as figures
left join {{ ref('paper_results') }} as paper
    on
        figures.study = paper.study
        and figures.design = paper.design
        and figures.method = paper.method
        and figures.metric = paper.metric
        and coalesce(figures.window_semesters, 0) = coalesce(paper.window_semesters, 0)
        and coalesce(figures.horizon, 0) = coalesce(paper.horizon, 0)
        and (figures.study = 'lauria' or figures.uses_future_information)
where figures.feature is null
order by
    figures.study,
    figures.experiment_number,
    figures.horizon nulls last,
    figures.method nulls last,
    figures.metric nulls last
