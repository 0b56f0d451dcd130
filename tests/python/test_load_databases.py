"""The slow tests need the servers that `.ci/with-databases` starts, and skip without them."""

import os
import re
from decimal import Decimal

import pymongo
import pytest
import sqlalchemy
from bson import Decimal128
from loading import load, problems, rows_of
from warehouse import build, run_dbt

from retention.load.sources import databases
from retention.simulate.college import simulate, write_csv

SERVERS = [pytest.param(name, marks=pytest.mark.slow) for name in ("POSTGRESQL", "MARIADB")]
QUERY = "select pidm, term_code, gpa, deans, major from roster where major not like '%:x';"
COLLECTION = """
tables:
  admissions:
    database: COLLEGE_URL
    collection: applicants
    columns:
      student_id: [applicant.id, sid]
      sat_math: [tests.sat.math, satm]
"""


def query_mapping(query=QUERY):
    return f"""
    terms: {{YYYY10: Fall YYYY-1}}
    tables:
      enrollments:
        database: COLLEGE_URL
        query: {query}
        columns: {{student_id: pidm, term: term_code, term_gpa: gpa, is_deans_list: deans}}
    """


def server_url(name):
    return os.environ.get(f"TEST_{name}_URL") or pytest.skip(f"{name} is not running")


def password_in(url):
    return re.search(r"registrar:(\w+)@", url)[1]


@pytest.fixture(params=["SQLITE", *SERVERS])
def registrar(request, tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/.sis" if request.param == "SQLITE" else server_url(request.param)
    monkeypatch.setenv("COLLEGE_URL", url)
    engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("drop table if exists roster")
        connection.exec_driver_sql(
            "create table roster (pidm varchar(9), term_code numeric(8, 2), gpa numeric(4, 3), "
            "deans boolean, major char(20))"
        )
        connection.exec_driver_sql(
            "insert into roster values ('007', 202410, 3.125, true, 'Caf\xe9''s'), "
            "('7', 202410, null, false, 'Art')"
        )
    return engine


@pytest.fixture
def admissions(monkeypatch):
    monkeypatch.setenv("COLLEGE_URL", url := server_url("MONGODB"))
    with pymongo.MongoClient(url) as client:
        client.college.applicants.drop()
        yield client.college.applicants


def test_a_query_fills_a_table(tmp_path, registrar):
    records = load(tmp_path, mapping=query_mapping(), enrollments=None)
    columns = ("student_id", "term", "term_gpa", "is_deans_list", "major")
    assert sorted(rows_of(records, "enrollments", *columns)) == [
        ("007", "Fall 2023", 3.125, True, "Caf\xe9's"),
        ("7", "Fall 2023", None, False, "Art"),
    ]
    assert "the enrollments query on COLLEGE_URL" in records.fingerprints


def test_a_query_changes_nothing(tmp_path, registrar):
    [problem] = problems(tmp_path, mapping=query_mapping("delete from roster"))
    assert "query on COLLEGE_URL failed" in problem
    with registrar.connect() as connection:
        assert connection.exec_driver_sql("select count(*) from roster").scalar() == 2


def test_a_faulty_query_is_explained(tmp_path, registrar):
    [problem] = problems(tmp_path, mapping=query_mapping("select pidn from roster"))
    assert "pidn" in problem
    assert "Correct it in mapping.yml" in problem


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("", "COLLEGE_URL is not set"),
        ("registrar:hunter2", "The database in COLLEGE_URL cannot be read"),
        ("oracle+oracledb://registrar:hunter2@/sis", "needs oracledb, which is not installed"),
    ],
)
def test_a_faulty_url_is_not_repeated(tmp_path, monkeypatch, url, said):
    monkeypatch.setenv("COLLEGE_URL", url)
    [problem] = problems(tmp_path, mapping=query_mapping())
    assert said in problem
    assert "hunter2" not in problem


@pytest.mark.parametrize("url", ["postgresql://registrar:hunter2@/sis", "'registrar:hunter2"])
def test_a_url_typed_in_the_mapping_is_refused_and_not_repeated(tmp_path, url):
    [problem] = problems(tmp_path, mapping=query_mapping().replace("COLLEGE_URL", url))
    assert problem.startswith("mapping.yml")
    assert "hunter2" not in problem


def test_a_missing_library_names_its_extra(tmp_path, monkeypatch):
    monkeypatch.setenv("COLLEGE_URL", "unused")
    monkeypatch.setattr(databases, "find_spec", lambda name: None)
    [problem] = problems(tmp_path, mapping=COLLECTION)
    assert "uv run --extra mongodb" in problem


@pytest.mark.slow
@pytest.mark.parametrize("server", ["POSTGRESQL", "MARIADB", "MONGODB"])
def test_a_wrong_password_is_not_repeated(tmp_path, monkeypatch, server):
    url = server_url(server)
    monkeypatch.setenv("COLLEGE_URL", url.replace(password_in(url), "hunter2"))
    [problem] = problems(tmp_path, mapping=COLLECTION if server == "MONGODB" else query_mapping())
    assert "the account and password are right" in problem
    assert "hunter2" not in problem
    assert "registrar" not in problem


@pytest.mark.slow
def test_a_collection_whose_fields_vary_by_year(tmp_path, admissions):
    admissions.insert_many(
        [
            {"sid": 7, "SATM": "610", "HS GPA": 3.5, "essays": [{"words": 500}]},
            {
                "applicant": {"id": "007"},
                "tests": {"sat": {"math": 700}},
                "hs_gpa": Decimal128(Decimal("3.875")),
            },
        ]
    )
    records = load(tmp_path, mapping=COLLECTION)
    assert rows_of(records, "admissions", "student_id", "sat_math", "hs_gpa") == [
        ("7", 610, 3.5),
        ("007", 700, 3.875),
    ]


@pytest.mark.slow
def test_a_misnamed_collection_is_not_read_as_empty(tmp_path, admissions):
    [problem] = problems(tmp_path, mapping=COLLECTION)
    assert "applicants collection on COLLEGE_URL does not exist" in problem


@pytest.mark.slow
def test_a_password_reaches_no_log_artifact_or_publication(tmp_path, monkeypatch):
    url = server_url("POSTGRESQL")
    tables, data, out = simulate(300, seed=1), tmp_path / "data", tmp_path / "out"
    engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
    tables.pop("enrollments").to_sql("extract", engine, if_exists="replace", index=False)
    write_csv(tables, data)
    mapping = "tables: {enrollments: {database: COLLEGE_URL, query: select * from extract}}"
    (data / "mapping.yml").write_text(mapping)

    monkeypatch.setenv("COLLEGE_URL", f"{url}_misspelt")
    failed = run_dbt(out, data)
    assert "The database in COLLEGE_URL cannot be read" in failed.stdout
    assert "Traceback" not in failed.stdout + failed.stderr
    monkeypatch.setenv("COLLEGE_URL", url)
    said = failed.stdout + failed.stderr + build(out, data, backtest_semesters=0)

    assert password_in(url) not in said
    written = [path for path in out.rglob("*") if path.is_file()]
    assert {"dbt.log", "manifest.json", "build_info.parquet"} <= {path.name for path in written}
    assert not [path for path in written if password_in(url).encode() in path.read_bytes()]
