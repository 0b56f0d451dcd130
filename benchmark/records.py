"""Writes the records that the timed builds read."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pandas as pd

from benchmark.measure import PROJECT, RunFailed
from retention.future_check.records import without_future
from retention.load.contract import read_contract
from retention.simulate.college import simulate, write_csv
from retention.terms import Term

WRITERS: dict[str, Callable[[pd.DataFrame, Path], None]] = {
    "csv": lambda rows, file: rows.to_csv(file, index=False),
    "tsv": lambda rows, file: rows.to_csv(file, index=False, sep="\t"),
    "xlsx": lambda rows, file: rows.to_excel(file, index=False, engine="xlsxwriter"),
    "parquet": lambda rows, file: rows.to_parquet(file, index=False),
    "jsonl": lambda rows, file: rows.to_json(file, orient="records", lines=True),
}
_READERS: dict[str, Callable[[Path], pd.DataFrame]] = {
    "csv": lambda file: pd.read_csv(file, dtype=str, keep_default_na=False, na_values=[""]),
    "parquet": pd.read_parquet,
}


def in_child(write: Callable[..., None], *arguments: object) -> None:
    """So that the memory that writing takes is free again before a build is measured."""
    with ProcessPoolExecutor(1, get_context("spawn")) as child:
        child.submit(write, *arguments).result()


def write_simulated(folder: Path, students: int, seed: int) -> None:
    write_csv(simulate(students, seed), folder)


def write_simulated_as(folder: Path, students: int, seed: int, form: str) -> None:
    for name, rows in simulate(students, seed).items():
        WRITERS[form](rows, folder / f"{name}.{form}")


def write_at_census(folder: Path, whole: Path, semester: Term) -> None:
    """The records as they stood at that census, each table in the form that it came in."""
    contract = read_contract(PROJECT).tables
    forms = {
        name: form for name in contract for form in _READERS if (whole / f"{name}.{form}").exists()
    }
    if "enrollments" not in forms or (whole / "mapping.yml").exists():
        raise RunFailed(f"To be cut, {whole} must hold CSV or Parquet tables and need no mapping.")
    tables = {name: _READERS[form](whole / f"{name}.{form}") for name, form in forms.items()}
    # Cutting wants every optional column and every term, as they are once loaded.
    loaded = {
        name: tables[name].assign(
            **{
                column.name: None
                for column in contract[name].columns
                if column.name not in tables[name]
            }
        )
        for name in tables
    }
    known = without_future(loaded | {"terms": _calendar(tables)}, semester, "census")
    for name, form in forms.items():
        rows = tables[name] if name == "terms" else known[name][tables[name].columns]
        WRITERS[form](rows, folder / f"{name}.{form}")


def term_named(name: str) -> Term:
    season, _, year = name.partition(" ")
    if season not in ("Fall", "Winter", "Spring", "Summer") or not year.isdigit():
        raise RunFailed(f"The benchmark needs terms named like Fall 2019, and found {name}.")
    return Term(season, int(year))


def _calendar(tables: dict[str, pd.DataFrame]) -> pd.DataFrame:
    codes = tables["terms"].to_dict("records") if "terms" in tables else []
    terms = {code["term"]: Term(code["season"], int(code["year"])) for code in codes}
    for rows in tables.values():
        for _, names in rows.filter(["term", "reported_term"]).items():
            terms |= {name: term_named(name) for name in set(names.dropna()) - set(terms)}
    return pd.DataFrame(
        [(name, term.season, term.year) for name, term in terms.items()],
        columns=["term", "season", "year"],
    )
