"""Row order, file format and spelling must not change what is loaded."""

import csv
import json
import random

import pandas as pd
import pytest
from loading import CONTRACT, contents, write_workbook

from retention.load.college import load_college
from retention.simulate.college import simulate, write_csv


@pytest.fixture(scope="module")
def college(tmp_path_factory):
    tables = simulate(300, seed=2)
    some = {*tables["students"]["student_id"][::15]}
    tables["cohort_exclusions"] = tables["students"][["student_id"]][::15].assign(reason="mission")
    some |= {*tables["transfers_out"]["student_id"][:2]}
    tables = {
        name: rows[rows["student_id"].isin(some)] if "student_id" in rows else rows
        for name, rows in tables.items()
    }
    second_majors = tables["enrollments"][::7].assign(major='Caf\xe9, "Art"', cip_code="03.0100")
    tables["enrollments"] = pd.concat([tables["enrollments"], second_majors])
    write_csv(tables, folder := tmp_path_factory.mktemp("clean"))
    clean = contents(load_college(folder, CONTRACT))
    assert all(map(len, clean.values()))
    return tables, clean


def respelt(column, value, rng, mark):
    if pd.isna(value):
        return rng.choice(["", " ", "NULL"])
    if column.data_type == "boolean":
        return rng.choice(["Y", "yes", "1", "TRUE"] if value else ["N", "No", "0", "false"])
    if column.format == "term" and " " in value:
        season, year = value.split()
        return rng.choice([value.upper(), f"{year}{season[:2]}", f"{season[:2]}/{year[2:]}"])
    if column.format == "cip":
        number = str(float(value)).replace(".", mark)
        return rng.choice([value, number, str(int(value.replace(".", "")))])
    if column.name == "merit_amount":
        return f"${value:,.2f}".translate(str.maketrans(".,", ",.") if mark == "," else {})
    if column.is_number:
        return str(value).replace(".", mark)
    if column.codes:
        return rng.choice([value.upper(), value.replace("_", "-").title()])
    return rng.choice(["{}", " {} "]).format(value)


def as_report(header, rows, rng):
    rows = list(rows)
    rows.insert(rng.randrange(len(rows) + 1), [None] * len(header))
    return [["Registrar's extract"], [], header, *rows, ["Total", *[None] * (len(header) - 1)]]


def save(path, table, rows, form, rng):
    rows = rows[rng.sample(list(rows), rows.shape[1])]
    style = rng.choice([str.upper, lambda name: name.replace("_", " ").title()])
    header = [style(name) for name in rows]
    stored = rows.astype(object).where(rows.notna(), None).to_numpy().tolist()
    if form == "parquet":
        rows.set_axis(header, axis=1).to_parquet(f"{path}.parquet", index=False)
    elif form == "jsonl":
        documents = [dict(zip(header, row, strict=True)) for row in stored]
        path.with_suffix(".jsonl").write_text("\n".join(map(json.dumps, documents)))
    elif form == "xlsx":
        write_workbook(f"{path}.xlsx", Sheet1=as_report(header, stored, rng))
    else:
        separator, mark = rng.choice([",.", ";,", "|."] if form == "csv" else ["\t.", "\t,"])
        columns = {column.name: column for column in table.columns}
        text = [
            [
                respelt(columns[name], value, rng, mark)
                for name, value in zip(rows, row, strict=True)
            ]
            for row in stored
        ]
        encoding = rng.choice(["utf-8", "utf-8-sig", "cp1252", "utf-16"])
        with path.with_suffix(f".{form}").open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=separator).writerows(as_report(header, text, rng))


@pytest.mark.parametrize("seed", range(10))
def test_any_saved_form_loads_as_the_clean_one(tmp_path, college, seed):
    tables, clean = college
    rng = random.Random(seed)
    forms = ["csv", "tsv", "xlsx", "parquet", "jsonl"]
    for number, (name, rows) in enumerate(tables.items()):
        rows = pd.concat([rows, rows[:3]]).sample(frac=1, random_state=seed)
        # The first five seeds put every table in every format, and the rest split it up.
        if seed < len(forms):
            form = forms[(seed + number) % len(forms)]
            save(tmp_path / name, CONTRACT.tables[name], rows, form, rng)
        else:
            (tmp_path / name).mkdir()
            for part in range(2):
                path = tmp_path / name / str(part)
                save(path, CONTRACT.tables[name], rows[part::2], rng.choice(forms), rng)
    assert contents(load_college(tmp_path, CONTRACT)) == clean
