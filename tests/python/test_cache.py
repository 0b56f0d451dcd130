"""An earlier build's result is used again only when it would come out the same."""

import os
import time

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from test_models import FEATURE_TABLE, freshmen

from retention import cache
from retention.models.fits import TooLittleHistory
from retention.models.replay import fit_each_fall

ROWS = pd.DataFrame(
    {"id": ["a", "b", None], "gpa": [2.5, 0.0, np.nan], "credits": [12, 15, 0], "aid": True}
)


@pytest.fixture
def calls(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", None)
    cache.open_cache(tmp_path)
    return []


@pytest.fixture
def total(calls):
    def work(rows):
        calls.append(rows)
        return pa.table({"credits": [rows["credits"].sum()]})

    return lambda rows: cache.remembered(work, rows)["credits"][0].as_py()


def test_the_same_rows_in_any_order_are_worked_once(total, calls):
    assert [total(ROWS), total(ROWS[::-1]), total(ROWS[:1])] == [27, 27, 12]
    assert len(calls) == 2


@pytest.mark.parametrize(
    "changed",
    [
        ROWS.assign(gpa=[2.5 + 1e-15, 0, np.nan]),
        ROWS.assign(gpa=[2.5, 0, 0]),
        ROWS.assign(gpa=[0, 2.5, np.nan]),
        ROWS.assign(id=["a", "b", ""]),
        ROWS.assign(id=["a", "b", "None"]),
        ROWS.assign(aid=1),
        ROWS.rename(columns={"gpa": "hs_gpa"}),
        pd.concat([ROWS, ROWS[:1]]),
    ],
)
def test_any_change_gives_another_digest(changed):
    assert cache.digest(changed) != cache.digest(ROWS)


def test_other_code_gives_another_digest(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "cache.py"))
    monkeypatch.syspath_prepend(tmp_path)
    digests = set()
    for name, text in [("cox.py", "a"), ("cox.py", "b"), ("xgboost-9.dist-info", "")]:
        (tmp_path / name).write_text(text)
        digests.add(cache.code_digest.__wrapped__())
    assert len(digests) == 3


def test_a_damaged_result_is_worked_again(total, calls, tmp_path):
    total(ROWS)
    [file] = tmp_path.iterdir()
    content = file.read_bytes()
    for damaged in (content[:-9], content.replace(bytes([27, 0]), bytes([28, 0]))):
        file.write_bytes(damaged)
        assert total(ROWS) == 27
    assert len(calls) == 3


def test_a_result_that_cannot_be_kept_is_still_given(total, tmp_path):
    tmp_path.rmdir()
    assert total(ROWS) == 27


def test_unused_results_and_a_full_refresh_leave_no_records_behind(total, tmp_path):
    total(ROWS)
    [old] = tmp_path.iterdir()
    os.utime(old, (time.time() - 31 * 24 * 3600,) * 2)
    total(ROWS[:1])
    cache.open_cache(tmp_path)
    assert not old.exists() and len([*tmp_path.iterdir()]) == 1
    cache.open_cache(tmp_path, starts_empty=True)
    assert not [*tmp_path.iterdir()]


@pytest.fixture
def refitted(calls):
    def family(history):
        calls.append(history.semester_index)
        raise TooLittleHistory("a test")

    def falls(inputs, features=FEATURE_TABLE, years=10):
        calls.clear()
        replay = pd.DataFrame({"fit_index": [4, 6], "training_years": years})
        assert len(fit_each_fall({"any": family}, inputs, features, replay)) == 2
        return sorted(calls)

    assert falls(freshmen(4, now=6)) == [4, 6]
    return falls


def test_a_spring_roster_refits_nothing(refitted):
    assert refitted(freshmen(4, now=7)) == []


@pytest.mark.parametrize(("semester", "falls"), [(3, [4, 6]), (4, [6]), (6, [])])
@pytest.mark.parametrize("change", [{"hs_gpa": 1.0}, {"left_next_semester": True}])
def test_a_corrected_record_refits_the_falls_that_learn_from_it(refitted, change, semester, falls):
    inputs = freshmen(4, now=6)
    rows = inputs[inputs["semester_index"] == semester]
    inputs.loc[rows["left_next_semester"].fillna(False).idxmin(), [*change]] = [*change.values()]
    assert refitted(inputs) == falls


def test_other_features_or_a_shorter_window_refit(refitted):
    assert refitted(freshmen(4, now=6), features=FEATURE_TABLE[:1]) == [4, 6]
    assert refitted(freshmen(4, now=6), years=2) == [6]
