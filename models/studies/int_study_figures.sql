select
    'lauria' as study,
    experiments.design as experiment,
    experiments.design,
    false as uses_future_information,
    null as window_semesters,
    null as cut_off_term,
    {{ term_name('experiments.test_index') }} as test_class,
    figures.*
from {{ ref('studied_lauria') }} as figures
inner join {{ ref('int_lauria_experiments') }} as experiments
    on figures.experiment_number = experiments.experiment_number
union all
select
    'chen' as study,
    concat_ws(
        ', ',
        experiments.design,
        case when experiments.uses_future_information then 'as published' else 'deployable' end,
        'window ' || cast(experiments.window_semesters as string),
        'by semester ' || cast(figures.horizon as string),
        'cut-off ' || cast(experiments.cut_off as string)
    ) as experiment,
    experiments.design,
    experiments.uses_future_information,
    experiments.window_semesters,
    {{ term_name('experiments.test_index + experiments.cut_off') }} as cut_off_term,
    {{ term_name('experiments.test_index') }} as test_class,
    figures.*
from {{ ref('studied_chen') }} as figures
inner join {{ ref('int_chen_experiments') }} as experiments
    on figures.experiment_number = experiments.experiment_number
