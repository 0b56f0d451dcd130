"""The history's files, through failures of the publisher."""

import multiprocessing
import os
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from warehouse import published

from retention import history, publisher
from retention.errors import BuildStopped


def publish(out, revision, after_history=lambda: None):
    row = {"student_id": "007", "term": "Fall 2019", "point": "census", "revision": revision}
    rows = pa.Table.from_pylist([row], history.SCHEMA)
    info = {"as_of_term": "Fall 2019", "as_of_point": "census", "moment_order": 1}
    tables = {"build_info": pa.Table.from_pylist([info | {"data_source": "real"}]), "risks": rows}

    def add_files(database, draft):
        history.write_new_revision(rows, draft / "history")
        after_history()

    readers = ((name, table.to_reader()) for name, table in tables.items())
    publisher.publish(readers, out / "published", False, add_files)


def read(folder):
    history.combine(folder, folder / "combined")
    return pq.read_table(folder / "combined")


def revisions(out):
    return read(out / "history")["revision"].to_pylist()


def publish_until_killed(out, moves_allowed):
    moves = iter(range(moves_allowed))

    def dying(move):
        return lambda *paths: os._exit(9) if next(moves, None) is None else move(*paths)

    Path.rename, Path.replace = dying(Path.rename), dying(Path.replace)
    publish(out, 2)


@pytest.mark.parametrize("moves_allowed", range(5))
def test_after_a_kill_at_any_move_the_history_has_what_was_published(tmp_path, moves_allowed):
    publish(tmp_path, 1)
    process = multiprocessing.get_context("spawn").Process(
        target=publish_until_killed, args=(tmp_path, moves_allowed)
    )
    process.start()
    process.join()
    assert process.exitcode == 9
    assert published(tmp_path)["risks"]["revision"][0] in revisions(tmp_path)

    for folder in publisher.unfinished_swaps(tmp_path):
        publisher.finish_swap(folder)
    assert revisions(tmp_path) == ([1, 2] if moves_allowed else [1])
    assert published(tmp_path)["risks"]["revision"][0] == revisions(tmp_path)[-1]
    assert len({table["publication_id"][0] for table in published(tmp_path).values()}) == 1


def test_a_full_disk_adds_nothing_and_loses_nothing(tmp_path):
    def disk_fills():
        raise OSError("No space left on device")

    publish(tmp_path, 1)
    with pytest.raises(BuildStopped, match="No space left"):
        publish(tmp_path, 2, disk_fills)
    assert revisions(tmp_path) == [1]


def test_a_file_of_format_1_opens_whole(tmp_path):
    """Spelt out, so that a change to the schema without a migration fails here."""
    row = {"student_id": "007", "term": "Fall 2019", "point": "census", "term_order": 4038}
    row |= {"published_at": "2019-09-20T12:00:00+00:00", "moment_order": 8076, "revision": 1}
    row |= {"risk_next_semester": 0.2, "risk_dropout": 0.1, "risk_two_years": 0.3, "risk_rank": 5}
    row |= {"chance_of_graduating": 0.6, "likely_dropout_term": "Spring 2020", "risk_tier": "high"}
    row |= {"ranked_by": "combined", "is_dropout_by_rule": False}
    table = pa.Table.from_pylist([row], metadata={"history_format": "1"})
    pq.write_table(table, tmp_path / "old.parquet")
    assert read(tmp_path).to_pylist() == [row]

    pq.write_table(table.replace_schema_metadata({"history_format": "2"}), tmp_path / "new.parquet")
    with pytest.raises(BuildStopped, match=r"new\.parquet has history format 2"):
        read(tmp_path)


def test_a_damaged_file_stops_the_build_by_name(tmp_path):
    (tmp_path / "cut.parquet").write_bytes(b"PAR1")
    with pytest.raises(BuildStopped, match=r"cut\.parquet is not a readable file"):
        read(tmp_path)
