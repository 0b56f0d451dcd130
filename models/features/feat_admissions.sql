{{ config(materialized='view') }}

select
    admissions.*,
    admissions.sat_math + admissions.sat_verbal as sat_total,
    admissions.sat_math - admissions.sat_verbal as sat_math_minus_verbal,
    -- Colleges count a student's better test.
    greatest(admissions.sat_math + admissions.sat_verbal, concordance.sat_total) as aptitude_score,
    upper(left(admissions.home_zip, 5)) as postal_code,
    upper(left(admissions.home_zip, 3)) as region
from {{ ref('known_admissions') }} as admissions
left join {{ ref('act_to_sat') }} as concordance
    on round(admissions.act_composite) = concordance.act_composite
