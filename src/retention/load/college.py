"""Loads a college's whole folder, and reports every problem in it at once."""

from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from retention.errors import BuildStopped
from retention.load.contract import Contract, Table
from retention.load.files import READABLE, File, find_file
from retention.load.tables import Finding, empty_table, read_table
from retention.load.values import TermNames, parser
from retention.terms import Term


@dataclass(frozen=True)
class Records:
    tables: dict[str, pa.Table]
    findings: list[Finding]
    fingerprints: dict[str, str]
    terms: TermNames


def load_college(folder: Path, contract: Contract) -> Records:
    if not folder.is_dir():
        raise BuildStopped(
            [f"{folder} is not a folder. Set RETENTION_DATA to the folder of the college's files."]
        )
    loader = _Loader(folder, contract)
    loader.load(contract.tables["terms"])
    # With a broken calendar every local code would be reported as unknown too.
    loader.stop_on_problems()
    local_codes = {
        row["term"]: Term(row["season"], row["year"]) for row in loader.tables["terms"].to_pylist()
    }
    loader.terms = TermNames(contract.spellings["season"], local_codes)
    for table in contract.tables.values():
        if table.name != "terms":
            loader.load(table)
    loader.match_students()
    loader.note_unread_files()
    loader.stop_on_problems()

    terms = [
        {"term": name, "season": term.season, "year": term.year}
        for name, term in loader.terms.named.items()
    ]
    loader.tables["terms"] = pa.Table.from_pylist(terms, loader.tables["terms"].schema)
    fingerprints = {file.name: file.fingerprint() for file in loader.files.values()}
    return Records(loader.tables, loader.findings, fingerprints, loader.terms)


class _Loader:
    def __init__(self, folder: Path, contract: Contract) -> None:
        self.folder = folder
        self.spellings = contract.spellings
        self.terms = TermNames(contract.spellings["season"], {})
        self.tables: dict[str, pa.Table] = {}
        self.files: dict[str, File] = {}
        self.findings: list[Finding] = []
        self.problems: list[str] = []

    def stop_on_problems(self) -> None:
        if self.problems:
            raise BuildStopped(self.problems)

    def load(self, table: Table) -> None:
        try:
            if file := find_file(self.folder, table.name):
                self.tables[table.name], findings = read_table(
                    table, file, lambda column: parser(column, self.spellings, self.terms)
                )
                self.files[table.name] = file
                self.findings += findings
            elif table.required:
                columns = " and ".join(column.name for column in table.columns if column.required)
                self.problems.append(
                    f"{self.folder} has no {table.name}.csv or {table.name}.parquet. "
                    f"Add one, with at least {columns}."
                )
            else:
                self.tables[table.name] = empty_table(table)
        except BuildStopped as stopped:
            self.problems += stopped.problems

    def note_unread_files(self) -> None:
        read = {file.path for file in self.files.values()}
        self.findings += [
            Finding(path.stem, path.name, None, None, "No table has this name.", "Not loaded.")
            for path in sorted(self.folder.iterdir())
            if path.suffix.lower() in READABLE and path not in read
        ]

    def match_students(self) -> None:
        """Finds rows about students whom `students` does not list."""
        if "students" not in self.files:
            return
        listed = self.tables["students"]["student_id"]
        issue = f"student_id is not in {self.files['students'].name}"
        for name, file in self.files.items():
            rows = self.tables[name]
            if name in ("terms", "students"):
                continue
            strays = rows.filter(pc.invert(pc.is_in(rows["student_id"], listed)))
            if not len(strays):
                continue
            first_line = strays["source_line"][0].as_py()
            garbled = strays.filter(pc.is_in(_loosely(strays["student_id"]), _loosely(listed)))
            if len(garbled):
                self.problems.append(
                    f"{file.place(garbled['source_line'][0].as_py())}: {issue}, but is there with "
                    f"other leading zeros or capitals ({len(garbled):,} such rows). "
                    "Export identifiers as text, the same in both files."
                )
            elif len(strays) == len(rows):
                self.problems.append(
                    f"{file.place(first_line)} and every other: {issue}. "
                    "Export the same identifier in both files."
                )
            else:
                action = "Kept. They count only for students who are in enrollments."
                self.findings.append(
                    Finding(name, file.name, first_line, len(strays), f"{issue}.", action)
                )


def _loosely(ids: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.utf8_upper(pc.utf8_ltrim(ids, "0"))
