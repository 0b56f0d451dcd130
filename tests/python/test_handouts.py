import numpy as np
import pandas as pd
import pytest
from openpyxl import load_workbook

from retention import cache
from retention.handouts.charts import bars, lines
from retention.handouts.sections import large_groups
from retention.handouts.workbook import write_workbook

FORMULA = '=HYPERLINK("http://example.org")'


def workbook(path, majors, split_by=None):
    students = pd.DataFrame({"student_id": "007", "major": majors, "risk_dropout": 0.25})
    rest = ["school", "risk_next_semester", "risk_two_years", "likely_dropout_term", "last_rank"]
    rest += ["since_last_list", "two_year_risk_change", "reason_2", "reason_3", "next_step"]
    students = students.assign(risk_rank=1, reason_1=FORMULA, **dict.fromkeys(rest))
    write_workbook(students, FORMULA, split_by, path / "list.xlsx")
    return load_workbook(path / "list.xlsx")


def test_text_stays_text_and_risks_are_numbers(tmp_path):
    sheet = workbook(tmp_path, ["+1"])["All"]
    cells = {cell.value: cell.data_type for cell in [sheet["A1"], *sheet[4]] if cell.value}
    assert cells == {FORMULA: "s", 1: "n", "007": "s", "+1": "s", 0.25: "n"}
    assert sheet["L4"].data_type == "s" and sheet["L4"].hyperlink is None


def test_every_major_gets_a_sheet_whatever_its_name(tmp_path):
    majors = ["History", "all", "Art/Design", "Art:Design", "x" * 40, "x" * 41, "'?'", None, None]
    book = workbook(tmp_path, majors, "major")
    found = [[cell.value for cell in sheet["D"][3:]] for sheet in book.worksheets[1:]]
    assert len(found) == 8 and [None, None] in found
    assert sorted(filter(None, (major for sheet in found for major in sheet))) == sorted(majors[:7])


@pytest.mark.parametrize("seed", range(20))
def test_no_group_or_remainder_is_under_ten(seed):
    rng = np.random.default_rng(seed)
    groups = pd.Series(rng.geometric(0.5, rng.integers(10, 200)).astype(str))
    groups = groups.mask(rng.random(len(groups)) < 0.02)
    counts = groups.value_counts(dropna=False).rename_axis("name").reset_index(name="students")
    sizes = large_groups(counts, 3)["students"]
    assert sizes.min() >= 10 and sizes.sum() == len(groups) and len(sizes) <= 4


def test_a_label_stays_text_in_a_chart():
    label = "_<script>$a^$"
    for chart in (bars(pd.Series({label: 1}), "x"), lines(pd.DataFrame({label: [1]}), "x", "y")):
        assert "_&lt;script&gt;$a^$" in chart and "<script" not in chart


def test_a_chart_is_kept_only_for_the_same_figures_labels_and_order(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", tmp_path)
    for figures in ({"a": 1, "b": 2}, {"b": 2, "a": 1}, {"a": 1, "c": 2}, {"a": 1, "b": 3}):
        assert bars(pd.Series(figures), "x") == bars(pd.Series(figures), "x")
    assert len([*tmp_path.iterdir()]) == 4


def test_an_empty_list_says_why(tmp_path):
    assert workbook(tmp_path, [])["All"]["A2"].value.startswith("There is no list")
