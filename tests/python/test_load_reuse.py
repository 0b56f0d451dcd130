"""Loaded records are kept from one build to the next, and are never stale."""

import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pyarrow.parquet as pq
import pytest
from loading import CONTRACT, load

from retention import cache
from retention.load import stored
from retention.load.sources import files

MAPPING = "tables: {housing: {file: ../elsewhere/*.csv}}"
HOUSING = "student_id,term,building\n7,FA19,North\n"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", tmp_path)
    load(tmp_path / "data", {"../elsewhere/a.csv": HOUSING, "old.csv": ""}, mapping=MAPPING)
    return tmp_path / "data"


def store(data, out="out", contract=CONTRACT):
    (folder := data.parent / out).mkdir(exist_ok=True)
    paths = {name: folder / f"{name}.parquet" for name in contract.tables}
    about = stored.store_records(data, contract, paths)
    tables = {name: pq.read_table(path) for name, path in paths.items()}
    return tables, about.model_dump(exclude={"stamps"})


def test_files_that_were_only_written_again_are_not_loaded_again(data, monkeypatch):
    first = store(data)
    (data / "../elsewhere/a.csv").write_text(HOUSING)
    monkeypatch.delattr(stored, "load_college")
    assert store(data) == first


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("../elsewhere/a.csv", HOUSING.replace("North", "South")),
        ("../elsewhere/b.csv", HOUSING.replace("FA19", "SP20")),
        ("admissions.csv", "student_id\n7\n"),
        ("admisions.csv", "student_id\n7\n"),
        ("mapping.yml", MAPPING + "\ncodes: {building: {North: N}}"),
        ("mapping.yml", None),
    ],
    ids=range(6),
)
def test_any_change_is_loaded_whatever_the_files_date(data, name, content):
    first, then = store(data), (data / "../elsewhere/a.csv").stat()
    if content:
        (data / name).write_text(content)
        os.utime(data / name, ns=(then.st_atime_ns, then.st_mtime_ns))
    else:
        (data / name).unlink()
    assert first != store(data) == store(data, "fresh")


def test_a_change_to_the_spellings_is_loaded(data):
    store(data)
    seasons = CONTRACT.spellings["season"] | {"fa": "Winter"}
    contract = replace(CONTRACT, spellings=CONTRACT.spellings | {"season": seasons})
    assert store(data, contract=contract)[0]["housing"]["term"].to_pylist() == ["Winter 2019"]


def test_a_damaged_copy_is_made_again(data):
    first = store(data)
    (data.parent / "out/housing.parquet").write_text("{")
    assert store(data) == first


def test_a_file_that_was_read_during_its_export_is_read_again(data, monkeypatch):
    def read_midway(path, name, request):
        whole = path.read_text()
        path.write_text(whole.replace("7,FA19,North\n", ""))
        sheets = files.read_delimited(path, name, request)
        path.write_text(whole)
        return sheets

    os.utime(data / "../elsewhere/a.csv", (0, 0))
    with monkeypatch.context() as patch:
        patch.setitem(files._READERS, ".csv", read_midway)
        assert len(store(data)[0]["housing"]) == 0
    assert len(store(data)[0]["housing"]) == 1


def test_a_database_is_always_read(data, monkeypatch):
    monkeypatch.setenv("COLLEGE_URL", f"sqlite:///{data.parent / 'sis.db'}")
    (data / "mapping.yml").write_text(
        "tables: {admissions: {database: COLLEGE_URL, query: select * from admitted}}"
    )
    with closing(sqlite3.connect(data.parent / "sis.db", isolation_level=None)) as database:
        database.execute("create table admitted as select '7' as student_id")
        store(data)
        database.execute("insert into admitted values ('007')")
    assert len(store(data)[0]["admissions"]) == 2
