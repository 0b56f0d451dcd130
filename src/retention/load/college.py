"""Loads a college's whole folder, and reports every problem in it at once."""

from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow as pa

from retention.errors import BuildStopped
from retention.load.compact import decoded
from retention.load.contract import Contract, Table
from retention.load.formats import midfield, pdp, student_tracker
from retention.load.formats.workbench import Workbench
from retention.load.identifiers import match_students
from retention.load.mapping import Source, find_mapping, read_mapping
from retention.load.report import Finding, Problems, Report
from retention.load.sources.files import Folder, Search, digest
from retention.load.sources.sheet import Sheet
from retention.load.tables import checked, read_table
from retention.load.term_names import TermNames, coded_terms
from retention.load.typed import empty_table
from retention.load.values import Vocabulary
from retention.terms import Term

# Each is named as in mapping.yml, and has `prepare` and the queries of its `TABLES`.
_FORMATS = {"pdp": pdp, "student_tracker": student_tracker, "midfield": midfield}


@dataclass(frozen=True)
class Records:
    """The tables' columns are dictionary-encoded, to hold a large college in little memory."""

    tables: dict[str, pa.Table]
    findings: list[Finding]
    fingerprints: dict[str, str]
    terms: TermNames
    # None when the same files might not give the same records again.
    searches: list[Search] | None
    unread: list[str]


def load_college(folder: Path, contract: Contract) -> Records:
    if not folder.is_dir():
        raise BuildStopped(
            [f"{folder} is not a folder. Set RETENTION_DATA to the folder of the college's files."]
        )
    return _Loader(folder, contract).load_all()


class _Loader:
    def __init__(self, folder: Path, contract: Contract) -> None:
        self.folder = Folder(folder)
        self.contract = contract
        self.mapping_file = find_mapping(folder)
        if self.mapping_file:
            self.folder.watch(self.mapping_file)
        self.mapping = read_mapping(self.mapping_file, contract)
        self.tables: dict[str, pa.Table] = {}
        self.findings: list[Finding] = []
        self.fingerprints: dict[str, str] = {}
        self.problems = Problems()

    def load_all(self) -> Records:
        any_term = Vocabulary(self.contract.spellings, str)
        self._load(self.contract.tables["terms"], any_term, None)
        terms = TermNames(self.contract.spellings["season"], self._local_codes())
        # With a broken calendar every local code would be reported as unknown too.
        vocabulary = any_term if self.problems else Vocabulary(self.contract.spellings, terms.name)
        converted = self._convert_formats(vocabulary)
        for table in self.contract.tables.values():
            if table.name != "terms":
                self._load(table, vocabulary, converted.get(table.name))
        self._match_students()
        self.problems.stop()

        unread = self._note_other_files()
        calendar = [
            {"term": name, "season": term.season, "year": term.year}
            for name, term in sorted(terms.named.items())
        ]
        self.tables["terms"] = pa.Table.from_pylist(calendar, decoded(self.tables["terms"]).schema)
        has_database = any(source.database for source in self.mapping.tables.values())
        searches = self.folder.searches if self.folder.is_settled() and not has_database else None
        return Records(self.tables, self.findings, self.fingerprints, terms, searches, unread)

    def _report(self, table: str) -> Report:
        return Report(table, self.findings, self.fingerprints)

    def _load(self, table: Table, vocabulary: Vocabulary, converted: list[Sheet] | None) -> None:
        """`converted` is what a standard format gives. The college's own table comes first."""
        source, report = self.mapping.source(table), self._report(table.name)
        with self.problems.gathered():
            rows = read_table(table, source, self.folder, vocabulary, report)
            if rows is not None and converted:
                issue = f"The college has its own {table.name} table."
                report.note(converted[0].name, issue, f"This file was not used for {table.name}.")
            elif converted:
                rows = checked(table, Source(codes=source.codes), converted, vocabulary, report)
            if rows is not None:
                self.tables[table.name] = rows
            elif converted is None and (table.required or table.name in self.mapping.tables):
                raise self._absent(table)
            elif not table.required:
                self.tables[table.name] = empty_table(table)

    def _absent(self, table: Table) -> BuildStopped:
        columns = " and ".join(column.name for column in table.columns if column.required)
        return BuildStopped(
            [
                f"{self.folder.path} has no {table.name} file, such as {table.name}.csv. Add one, "
                f"with at least {columns}, or give its local name in mapping.yml."
            ]
        )

    def _convert_formats(self, vocabulary: Vocabulary) -> dict[str, list[Sheet]]:
        def read(layout: Table, source: Source) -> pa.Table:
            shared = self.mapping.model_dump(include={"encoding", "decimal_mark"})
            source, report = source.model_copy(update=shared), self._report(layout.name)
            if (rows := read_table(layout, source, self.folder, vocabulary, report)) is None:
                raise self._absent(layout)
            return decoded(rows)

        converted: dict[str, list[Sheet]] = {}
        for name, module in _FORMATS.items():
            if settings := getattr(self.mapping, name):
                # Tables of a format that fails have no sheets, and are not also called missing.
                converted |= {table: [] for table in module.TABLES}
                with self.problems.gathered(), duckdb.connect() as database:
                    bench = Workbench(database, read, self._report)
                    module.prepare(settings, bench)
                    converted |= {table: bench.sheets(sql) for table, sql in module.TABLES.items()}
        return converted

    def _local_codes(self) -> dict[str, Term]:
        listed = self.tables["terms"].to_pylist() if "terms" in self.tables else []
        terms = {row["term"]: Term(row["season"], row["year"]) for row in listed}
        standard = midfield.TERMS if self.mapping.midfield else {}
        return coded_terms(standard | self.mapping.terms) | terms

    def _match_students(self) -> None:
        for name, rows in self.tables.items():
            if "students" in self.tables and name not in ("terms", "students"):
                with self.problems.gathered():
                    match_students(rows, self.tables["students"], self._report(name))

    def _note_other_files(self) -> list[str]:
        if file := self.mapping_file:
            self.fingerprints[file.name] = digest(file)
        for path in (unread := self.folder.unread()):
            if path != self.mapping_file:
                self._report(path.stem).note(path.name, "No table has this name.", "Not loaded.")
        return [path.name for path in unread]
