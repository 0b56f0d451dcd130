with degrees as (
    select
        degrees.semester_index,
        count(*) as degrees,
        count(case when degrees.known_moment % 2 = 1 then 1 end) as semester_degrees
    from {{ ref('int_first_degrees') }} as degrees
    inner join {{ ref('int_entrants') }} as entrants on degrees.student_id = entrants.student_id
    group by degrees.semester_index
),

semesters as (
    select
        roster.*,
        coalesce(degrees.degrees, 0) as degrees,
        coalesce(degrees.semester_degrees, 0) as semester_degrees,
        -- Some colleges confer degrees once a year.
        coalesce(degrees.degrees, 0) + coalesce(degrees_before.degrees, 0) as years_degrees,
        roster.semester_index < as_of.semester_index as is_over,
        2 * roster.semester_index < as_of.moment as is_graded,
        -- Where the records start or resume, everyone looks new.
        coalesce(roster_before.students >= 20, false) as follows_a_roster,
        roster_before.could_return as could_continue,
        roster_before.returned as continued,
        roster_before.here_a_year_later as here_before_and_after,
        roster_before.here_throughout as here_between
    from {{ ref('int_roster_counts') }} as roster
    cross join {{ ref('int_as_of') }} as as_of
    left join {{ ref('int_roster_counts') }} as roster_before
        on roster.semester_index - 1 = roster_before.semester_index
    left join degrees on roster.semester_index = degrees.semester_index
    left join degrees as degrees_before on roster.semester_index - 1 = degrees_before.semester_index
)

{% for measure, found, out_of, is_measurable in [
    ('continuing', 'continued', 'could_continue', 'follows_a_roster'),
    ('any_continuing', 'continued', 'could_continue', 'follows_a_roster'),
    ('between', 'here_between', 'here_before_and_after', 'follows_a_roster and is_over'),
    ('entrants', 'entrants', '1', 'follows_a_roster'),
    ('first_time_entrants', 'first_time_entrants', '1', 'follows_a_roster'),
    ('degrees', 'degrees', 'students', 'is_over'),
    ('semester_degrees', 'semester_degrees', 'students', 'is_graded'),
    ('any_degrees', 'years_degrees', 'departing_seniors', 'is_over'),
] %}
    select
        semester_index,
        '{{ measure }}' as measure,
        {{ found }} as found,
        {{ out_of }} as out_of
    from semesters
    where {{ is_measurable }}
    union all
{% endfor %}
select * from {{ ref('int_coverage_measures') }}
