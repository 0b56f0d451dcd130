"""Whole builds of small colleges: what is published, and what must leave it alone."""

import shutil
import subprocess
import sys

import pytest
from warehouse import build, published, run_dbt, snapshot, write_files

from retention.simulate.college import simulate, write_csv

NOW = "Fall 2023"
YEARS = ["Spring 2020", "Fall 2020", "Spring 2021", "Fall 2021", "Spring 2022"]
# The examples in docs/definitions.md.
REGISTERED = {
    "007": ["Fall 2019"],
    "7": ["2019 fall", "2020FA", "SP21"],
    "summer": ["Fall 2019", "202050", "Spring 2021"],
    "graduate": ["Fall 2019", *YEARS, "Fall 2022"],
    "late degree": ["Fall 2019"],
    "continuing": ["Spring 2022", "Fall 2022", "Spring 2023", "Fall 2023"],
    "too recent": ["Spring 2023"],
}
FILES = {
    "students": "student_id,entry_term\n"
    + "".join(f"{student},{terms[0]}\n" for student, terms in REGISTERED.items()),
    "enrollments": "student_id,term\n"
    + "".join(f"{student},{term}\n" for student, terms in REGISTERED.items() for term in terms),
    "degrees": "student_id,term\ngraduate,Summer 2022\nlate degree,Fall 2020\n",
    "terms": "term,season,year\n202050,Summer,2020\n",
}


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples") / "St Anne's [2023]"
    records = write_files(folder / "records", **FILES)
    return folder / "out", records, build(folder / "out", records, as_of_term=NOW)


@pytest.fixture
def college(first_build, tmp_path):
    """Its own copy of a publication, and the records behind it."""
    out, records, _ = first_build
    shutil.copytree(out / "published", tmp_path / "out/published")
    return tmp_path / "out", shutil.copytree(records, tmp_path / "records")


def test_documented_examples_give_the_documented_spells(first_build):
    spells = published(first_build[0])["student_spells"].set_index("student_id")
    assert {row.Index: (row.duration, row.ended_by) for row in spells.itertuples()} == {
        "007": (1, "dropout"),
        "7": (3, "dropout"),
        "summer": (1, "dropout"),
        "graduate": (6, "graduation"),
        "late degree": (1, "dropout"),
        "continuing": (2, "cut_off"),
    }


def test_too_little_history_gives_null_risks_and_the_reason(first_build):
    out, _, printed = first_build
    tables = published(out)
    risks = tables["student_risk"]
    assert list(risks["student_id"]) == ["continuing"]
    assert risks.filter(like="risk_").isna().all(axis=None)
    assert risks["risk_dropout"].dtype == float
    assert "survival: Too little history" in tables["build_info"]["missing_models"][0]
    assert "No risk model. Too little history" in printed
    assert not tables["survival_curves"].empty


@pytest.mark.slow
def test_the_required_columns_alone_give_everyone_a_risk(tmp_path):
    tables = simulate(4000, seed=3)
    required = ("students", "enrollments", "degrees")
    write_csv({name: tables[name].filter(["student_id", "term"]) for name in required}, tmp_path)
    build(tmp_path / "out", tmp_path, as_of_term="Spring 2026", backtest_semesters=0)
    risks = published(tmp_path / "out")["student_risk"]
    assert len(risks) > 1000
    assert risks[["risk_next_semester", "risk_dropout", "risk_two_years"]].notna().all(axis=None)


def test_the_demos_files_never_replace_a_real_college(college):
    out, _ = college
    before = snapshot(out / "published")
    write_csv(simulate(300, seed=1), out / "copied")
    printed = build(out, out / "copied")
    assert snapshot(out / "published") == before
    info = published(out, "demo")["build_info"].iloc[0]
    assert info["is_simulated"]
    # With no term named, the moment is the last posted grades.
    assert (info["as_of_term"], info["as_of_point"]) == ("Fall 2025", "grades")
    assert "The records run on to Spring 2026" in printed


def test_a_build_replaces_files_that_a_reader_holds_open(college):
    out, records = college
    before = published(out)["build_info"]["publication_id"][0]
    reader = (
        "import duckdb, sys; database = duckdb.connect(sys.argv[1], read_only=True); "
        "file = open(sys.argv[2], 'rb'); print(flush=True); input(); "
        "print(database.sql('select publication_id from student_risk').fetchall()[0][0])"
    )
    files = [out / "published/retention.duckdb", out / "published/student_risk.parquet"]
    with subprocess.Popen(
        [sys.executable, "-c", reader, *files],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as holder:
        holder.stdout.readline()
        build(out, records, as_of_term=NOW)
        assert holder.communicate("\n")[0].strip() == before
    assert published(out)["student_risk"]["publication_id"][0] != before


@pytest.mark.parametrize(
    ("arguments", "settings", "said"),
    [
        (["--select", "+student_spells"], {}, "only a whole `dbt build` publishes"),
        (["--exclude-resource-type", "test"], {}, "only a whole `dbt build` publishes"),
        (["--empty"], {}, "the build was empty"),
        ([], {"publish": False}, "`publish` is false"),
        ([], {"as_of_term": "Fall 2022"}, "as_of/fall_2022_census"),
    ],
)
def test_other_builds_leave_the_publication_alone(college, arguments, settings, said):
    out, records = college
    before = snapshot(out / "published")
    assert said in build(out, records, *arguments, **{"as_of_term": NOW, **settings})
    assert snapshot(out / "published") == before


def test_the_next_build_finishes_an_interrupted_swap(college):
    out, records = college
    before = snapshot(out / "published")
    waiting = out / "published.pending" / published(out)["build_info"]["publication_id"][0]
    waiting.mkdir(parents=True)
    shutil.move(out / "published/student_risk.parquet", waiting)
    assert "Finished an earlier build's" in build(out, records, "--select", "stg_terms")
    assert snapshot(out / "published") == before


GAP = "".join(f"{n},{term}\n" for n in range(100, 125) for term in ("Spring 2018", "Fall 2019"))


@pytest.mark.parametrize(
    ("more_enrollments", "settings", "said"),
    [
        ("7,202410\n", {"as_of_term": NOW}, "enrollments.csv, line 22: term '202410'"),
        (GAP, {"as_of_term": NOW}, "has no student in Fall 2018"),
        ("", {"as_of_term": "Fall 2030"}, "It runs from Fall 2019 to Fall 2023"),
        ("", {"as_of_term": NOW, "as_of_point": "grades"}, "or set as_of_point to census"),
        ("", {}, "No semester in the enrollments file has posted grades"),
    ],
    ids=["unknown term", "missing semester", "no such semester", "not graded", "no default"],
)
def test_bad_input_stops_the_build_in_plain_words(college, more_enrollments, settings, said):
    out, records = college
    before = snapshot(out / "published")
    write_files(records, enrollments=FILES["enrollments"] + more_enrollments)
    result = run_dbt(out, records, **settings)
    assert result.returncode != 0
    assert said in result.stdout
    assert "Traceback" not in result.stdout + result.stderr
    assert snapshot(out / "published") == before


@pytest.mark.slow
def test_an_incomplete_extract_stops_the_build_until_each_finding_is_settled(tmp_path):
    tables = simulate(3000, seed=4)
    tables["enrollments"] = tables["enrollments"].query("term != 'Spring 2026' or index % 2 == 0")
    tables["degrees"] = tables["degrees"].query("term not in ('Spring 2025', 'Summer 2025')")
    tables["financial_aid"] = tables["financial_aid"].filter(["student_id", "term", "aid_rating"])
    tables["financial_aid"] = tables["financial_aid"].query("term != 'Spring 2026'")
    write_csv(tables, tmp_path)
    out, findings = tmp_path / "out", ["missing_degrees_spring_2025", "short_roster_spring_2026"]
    settings = {"as_of_term": "Spring 2026", "backtest_semesters": 0, "training_years": 3}

    result = run_dbt(out, tmp_path, **settings)
    assert result.returncode != 0
    assert all(f"add {finding} to" in result.stdout for finding in findings)
    assert "are empty for current students: aid_rating." in result.stdout
    assert not (out / "published").exists()

    build(out, tmp_path, **settings, accepted_findings=findings, ignored_features=["aid_rating"])
    results = published(out)
    assert results["data_issues"]["action"].str.startswith("Accepted").sum() == 2
    assert "aid_rating" not in set(results["survival_coefficients"]["feature"])
