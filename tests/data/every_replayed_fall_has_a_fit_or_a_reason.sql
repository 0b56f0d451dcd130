-- Otherwise a lost fit would pass for too little history.
select replay.fit_index
from {{ ref('int_replay') }} as replay
left join {{ ref('fitted_models') }} as fits
    on replay.fit_index = fits.semester_index and fits.model = 'hazard'
where fits.pickled is null and fits.reason is null
