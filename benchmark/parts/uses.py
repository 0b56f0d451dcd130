"""A first build, a rebuild, a refresh with a new roster, and a new SQL feature."""

from collections.abc import Iterator

from benchmark import markdown, scores
from benchmark.bench import Bench, Target
from benchmark.builds import Build, College, dbt
from benchmark.records import in_child, term_named, write_at_census
from retention.terms import Term

_THIRD = "at most a third of a first build"


def run(bench: Bench) -> Iterator[Target]:
    if not bench.colleges:
        yield Target("Rebuild and refresh, real college", _THIRD, "no `--college` was given")
    for college in [*bench.colleges, bench.simulated(bench.sizes[0])]:
        yield from _use(bench, college)


def _use(bench: Bench, college: College) -> Iterator[Target]:
    markdown.heading(f"Ways of use: {college.name}")
    # A Spring is scored by the fits of the Fall before it, so its roster changes no training data.
    year = term_named(str(college.as_of_term)).year
    fall = _at_census(bench, college, Term("Fall", year - 1))
    spring = _at_census(bench, college, Term("Spring", year))
    out = bench.new_folder()
    markdown.build_table()

    first = dbt(fall, out)
    markdown.build_row(f"First build, {fall.as_of_term}", first)
    rebuild = dbt(fall, out)
    markdown.build_row("Rebuild, nothing changed", rebuild)
    yield _share(f"Rebuild, {college.name}", rebuild, first)

    refresh = dbt(spring, out)
    markdown.build_row(f"Refresh with Fall's grades and the roster of {spring.as_of_term}", refresh)
    from_nothing = bench.first_build(spring)
    markdown.build_row(f"First build, {spring.as_of_term}", from_nothing)
    work = f"Refresh, {college.name}"
    yield _share(work, refresh, from_nothing)
    differing, rows = scores.differing_rows(refresh.published, from_nothing.published)
    measured = f"{differing:,} rows differ, of {rows:,}"
    yield Target(work, "same scores as a first build", measured, rows > 0 and not differing)

    feature = dbt(spring, out, extra_features=["rough_semesters"], publish=False)
    markdown.build_row("New SQL feature, not published", feature)
    markdown.slowest_steps("of the refresh", refresh)


def _at_census(bench: Bench, college: College, semester: Term) -> College:
    if str(semester) == college.as_of_term:
        return college
    records = bench.new_folder()
    in_child(write_at_census, records, college.records, semester)
    return College(college.name, records, str(semester))


def _share(work: str, again: Build, first: Build) -> Target:
    share = again.run.seconds / first.run.seconds
    measured = f"{share:.2f} ({again.run.seconds:.1f} s against {first.run.seconds:.1f} s)"
    return Target(work, _THIRD, measured, share <= 1 / 3)
