from pathlib import Path

import pyarrow as pa
import pytest
from warehouse import published, snapshot

from retention import publisher
from retention.errors import BuildStopped
from retention.publisher import Edition


def tables(moment=10, source="real"):
    info = {"as_of_term": "Fall 2019", "as_of_point": "census"}
    info |= {"moment_order": moment, "data_source": source}
    yield "build_info", pa.Table.from_pylist([info]).to_reader()
    yield "student_risk", pa.table({"student_id": ["007"]}).to_reader()


def publish(tables, folder, is_simulated=False):
    publisher.publish(tables, folder, is_simulated, lambda database, draft: None)


def publication_ids(out):
    return {table["publication_id"][0] for table in published(out).values()}


@pytest.fixture
def out(tmp_path):
    publish(tables(), tmp_path / "published")
    return tmp_path


def fail_to_replace(monkeypatch, name, error):
    replace = Path.replace

    def failing(path, target):
        if path.name == name:
            raise error
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)


@pytest.mark.parametrize(
    ("edition", "folder"),
    [
        (Edition(False, 10, "same"), "published"),
        (Edition(False, 11, "later"), "published"),
        (Edition(False, 9, "earlier"), "as_of/earlier"),
        (Edition(True, 9, "earlier"), "demo"),
        (Edition(True, 11, "later"), "demo"),
    ],
)
def test_only_real_and_current_builds_replace_a_real_publication(out, edition, folder):
    assert publisher.destination(out, edition)[0] == out / folder


def test_a_real_college_replaces_the_demo_whatever_its_moment(tmp_path):
    publish(tables(source="simulated demo"), tmp_path / "published", is_simulated=True)
    assert publisher.destination(tmp_path, Edition(False, 1, "early"))[0] == tmp_path / "published"


def test_a_failure_while_writing_leaves_the_publication_as_it_was(out):
    def disk_fills():
        yield next(tables())
        raise OSError("No space left on device")

    before = snapshot(out / "published")
    with pytest.raises(BuildStopped, match="No space left"):
        publish(disk_fills(), out / "published")
    assert snapshot(out / "published") == before
    assert publisher.unfinished_swaps(out) == []


def test_a_parquet_file_that_cannot_be_written_stops_the_publication(out):
    def blocked():
        (out / "published.pending/.draft/student_risk.parquet/taken").mkdir(parents=True)
        yield from tables()

    before = snapshot(out / "published")
    with pytest.raises(BuildStopped, match="could not be written"):
        publish(blocked(), out / "published")
    assert snapshot(out / "published") == before


@pytest.mark.parametrize(
    ("error", "raised"), [(PermissionError, BuildStopped), (KeyboardInterrupt, KeyboardInterrupt)]
)
def test_a_locked_or_interrupted_swap_is_finished_later(out, monkeypatch, error, raised):
    old = publication_ids(out)
    fail_to_replace(monkeypatch, "student_risk.parquet", error)
    with pytest.raises(raised):
        publish(tables(), out / "published")
    assert len(publication_ids(out)) == 2

    monkeypatch.undo()
    [folder] = publisher.unfinished_swaps(out)
    publisher.finish_swap(folder)
    assert len(publication_ids(out) - old) == len(publication_ids(out)) == 1
    assert publisher.unfinished_swaps(out) == []


def test_a_waiting_publication_counts_as_published_until_a_newer_one_replaces_it(out, monkeypatch):
    fail_to_replace(monkeypatch, "build_info.parquet", PermissionError)
    with pytest.raises(BuildStopped, match=r"build_info\.parquet .* could not be replaced"):
        publish(tables(moment=12), out / "published")
    assert publisher.destination(out, Edition(False, 11, "between"))[0] == out / "as_of/between"

    monkeypatch.undo()
    publish(tables(moment=14), out / "published")
    assert published(out)["build_info"]["moment_order"][0] == 14
    assert publisher.unfinished_swaps(out) == []
