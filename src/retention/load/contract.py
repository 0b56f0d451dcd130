"""What the dbt project says that the input must look like."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Column:
    name: str
    data_type: str
    required: bool = False
    range: tuple[float, float] | None = None
    codes: str | None = None
    format: str | None = None
    attribute: str | None = None
    is_program: bool = False
    # The file must have the column, though its cells may be empty.
    needs_header: bool = False

    @property
    def is_number(self) -> bool:
        return self.data_type in ("double", "integer")


@dataclass(frozen=True)
class Table:
    name: str
    columns: list[Column]
    required: bool = False
    key: list[str] | None = None
    # False for a standard format's file, whose other columns are left out on purpose.
    is_contract: bool = True


@dataclass(frozen=True)
class Contract:
    tables: dict[str, Table]
    spellings: dict[str, dict[str, str]]

    @property
    def protectable(self) -> set[str]:
        names = {name for column in self._personal for name in (column.name, column.attribute)}
        return {name for name in names if name}

    def columns_of(self, attributes: list[str]) -> set[str]:
        """The named columns, and all those of any attribute that one of them describes."""
        named = {*attributes} | {c.attribute for c in self._personal if c.name in attributes}
        return {*attributes} | {c.name for c in self._personal if c.attribute in named - {None}}

    @property
    def _personal(self) -> list[Column]:
        """Keys, terms and codes are left out, because the definitions need them."""
        return [
            column
            for table in ("students", "admissions", "financial_aid")
            for column in self.tables[table].columns
            if not (column.required or column.format or column.codes)
        ]


def plain(spelling: str) -> str:
    """A spelling without case, or the spaces and punctuation between its words."""
    return re.sub(r"(?<=\w)[\W_]+(?=[^\W\d])", "", spelling.casefold())


def read_contract(project: Path) -> Contract:
    content = (project / "models/input/records.yml").read_bytes()
    source = yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))["sources"][0]
    tables = {
        table["name"]: Table(
            table["name"],
            [
                Column(
                    column["name"], column["data_type"], **column.get("config", {}).get("meta", {})
                )
                for column in table["columns"]
            ],
            **table.get("config", {}).get("meta", {}),
        )
        for table in source["tables"]
    }
    spellings: dict[str, dict[str, str]] = {}
    for row in _seed(project, "code_spellings"):
        spellings.setdefault(row["code_list"], {})[plain(row["spelling"])] = row["code"]
    return Contract(tables, spellings)


def _seed(project: Path, name: str) -> list[dict[str, str]]:
    with (project / "seeds" / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
