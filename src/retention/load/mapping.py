"""The college's `mapping.yml`: where each table is, and its local names and codes."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    field_validator,
    model_validator,
)

from retention.errors import BuildStopped
from retention.load.contract import Contract, Table
from retention.load.report import Problems
from retention.load.sources import limits
from retention.load.sources.sheet import extra_name
from retention.load.sources.text import read_text
from retention.load.term_names import CODE_MEANING

OneOrMore = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
_EXPECTED = {
    "extra_forbidden": "is not a setting. Check its spelling and indentation",
    "missing": "is missing. Add it",
    "dict_type": "must hold lines like `name: value`",
    "model_type": "must hold lines like `name: value`",
    "string_type": "must be one value",
}


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class _Spelling(_Section):
    """Settings that may be given for all tables, or for one."""

    columns: dict[str, OneOrMore] = {}
    codes: dict[str, dict[str, str]] = {}
    decimal_mark: Literal[".", ","] | None = None
    encoding: str | None = None

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, encoding: str) -> str:
        try:
            "".encode(encoding)
        except LookupError:
            raise ValueError("is not an encoding. Write one like cp1250 or mac_roman") from None
        return encoding


class Source(_Spelling):
    file: str | None = None
    sheet: str | None = None
    database: str | None = None
    query: str | None = None
    collection: str | None = None
    only: dict[str, OneOrMore] = {}

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        reads = [read for read in (self.query, self.collection) if read]
        if len(reads) != bool(self.database) or (self.database and (self.file or self.sheet)):
            raise ValueError("needs a `file`, or a `database` with a `query` or a `collection`")
        if self.database and not re.fullmatch(r"[A-Za-z_]\w*", self.database):
            raise ValueError(
                "must give as `database` the name of an environment variable. Put the URL in "
                "that variable, and keep it out of this file"
            )
        return self


class Pdp(_Section):
    cohort: str
    course: str


class StudentTracker(_Section):
    file: str
    college_code: str
    reported_term: str | None = None

    @field_validator("college_code")
    @classmethod
    def _is_college_code(cls, code: str) -> str:
        if not (match := re.fullmatch(r"(\d{6})(-?\d\d)?", code)):
            raise ValueError("is not a six-digit OPE ID. Write it like 001234")
        return match[1]


class Midfield(_Section):
    institution: str
    student: str | None = None
    term: str | None = None
    degree: str | None = None


class Mapping(_Spelling):
    tables: dict[str, Source] = {}
    terms: dict[str, str] = {}
    pdp: Pdp | None = None
    student_tracker: StudentTracker | None = None
    midfield: Midfield | None = None

    @field_validator("terms")
    @classmethod
    def _are_terms(cls, terms: dict[str, str]) -> dict[str, str]:
        for code, meaning in terms.items():
            if not CODE_MEANING.fullmatch(meaning) or ("YY" in code) != ("YYYY" in meaning.upper()):
                raise ValueError(
                    f"cannot read {code}. Write `202410: Fall 2023` or `YYYY10: Fall YYYY-1`"
                )
        return terms

    @model_validator(mode="after")
    def _has_one_source_of_students(self) -> Self:
        if self.pdp and self.midfield:
            raise ValueError("has both `pdp` and `midfield`. Keep one")
        return self

    def source(self, table: Table) -> Source:
        """The table's own settings, over those given for all tables."""
        own = self.tables.get(table.name, Source())
        names = {column.name for column in table.columns if column.required}
        shared = {name: headers for name, headers in self.columns.items() if name in names}
        return own.model_copy(
            update={
                "columns": shared | own.columns,
                "codes": self.codes | own.codes,
                "decimal_mark": own.decimal_mark or self.decimal_mark,
                "encoding": own.encoding or self.encoding,
            }
        )


class _TextLoader(yaml.BaseLoader):
    """Keeps `NO` and `010` as text, and refuses a key that would silently replace another."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        counts = Counter(str(key.value) for key, _ in node.value if key.id == "scalar")
        for key, _ in reversed(node.value):
            if key.id == "scalar" and counts[key.value] > 1:
                line = key.start_mark.line + 1
                raise BuildStopped([f"mapping.yml, line {line} repeats {key.value}. Keep one."])
        return super().construct_mapping(node, deep)


def find_mapping(folder: Path) -> Path | None:
    paths = [path for path in folder.iterdir() if re.match(r"(?i)mapping\.ya?ml", path.name)]
    paths = [path for path in paths if path.suffix.lower() in (".yml", ".yaml", ".txt")]
    if len(paths) > 1:
        raise BuildStopped([f"{folder} has more than one mapping.yml. Keep one."])
    return paths[0] if paths else None


def read_mapping(path: Path | None, contract: Contract) -> Mapping:
    if path is None:
        return Mapping()
    limits.check("mapping.yml", path.stat().st_size, limits.MAPPING_BYTES, "bytes")
    # No message quotes a value, in case someone has typed a password there.
    try:
        mapping = Mapping.model_validate(yaml.load(read_text(path), _TextLoader) or {})
    except (yaml.YAMLError, UnicodeError, RecursionError, OSError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"mapping.yml, line {mark.line + 1}" if mark else "mapping.yml"
        remedy = "Indent with spaces, and put single quotes round a value with * : # or a comma."
        raise BuildStopped([f"{where} cannot be read. {remedy}"]) from None
    except ValidationError as error:
        raise BuildStopped(list(_complaints(error))) from None
    Problems(_unknown_names(mapping, contract)).stop()
    return mapping


def _complaints(invalid: ValidationError) -> Iterator[str]:
    for error in invalid.errors():
        message = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
        setting = ".".join(map(str, error["loc"])) or "the file"
        yield f"mapping.yml: {setting} {_EXPECTED.get(error['type'], message)}."


def _unknown_names(mapping: Mapping, contract: Contract) -> Iterator[str]:
    columns = {name: [c.name for c in table.columns] for name, table in contract.tables.items()}
    every_column = sorted({column for names in columns.values() for column in names})
    checks = [("a table", list(mapping.tables), list(columns))]
    checks += [("a column", list(mapping.codes), every_column)]
    checks += [("a column to name for all tables", list(mapping.columns), ["student_id", "term"])]
    for table, source in mapping.tables.items():
        named = [name for name in [*source.columns, *source.codes] if extra_name(name) != name]
        checks += [(f"a column of {table}", named, columns[table])] if table in columns else []
    for kind, names, known in checks:
        for name in (name for name in names if name not in known):
            close = get_close_matches(name, known, n=1)
            remedy = f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(known)}."
            yield f"mapping.yml: {name} is not {kind}. {remedy}"
