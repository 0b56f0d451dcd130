"""Reads JSON Lines, and flattens documents whose fields vary from one to the next."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from retention.errors import BuildStopped
from retention.load.report import place
from retention.load.sources import limits
from retention.load.sources.sheet import Request, Sheet, column_of
from retention.load.sources.text import read_text

Document = Mapping[str, Any]


def read_json_lines(path: Path, name: str, request: Request) -> list[Sheet]:
    lines = read_text(path, request.encoding).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [flattened(name, _parsed(name, lines if lines[-1] else lines[:-1]), request)]


def _parsed(name: str, lines: list[str]) -> Iterator[Document]:
    decode = json.JSONDecoder(parse_int=str).decode
    for number, line in enumerate(lines, 1):
        try:
            document = decode(line) if line.strip() else {}
        except RecursionError:
            raise _too_deep(name, number) from None
        except ValueError:
            document = None
        if not isinstance(document, dict):
            remedy = "Write one object on each line."
            if number == len(lines) > 1:
                remedy = "The file looks cut short. Export or copy it again."
            raise BuildStopped([f"{place(name, number)} is not a whole JSON object. {remedy}"])
        yield document


def flattened(name: str, documents: Iterable[Document], request: Request) -> Sheet:
    """A column for each field that any document has. A nested one is named `outer.inner`."""
    fields: dict[str, None] = {}
    rows: list[Document] = []
    for number, document in enumerate(documents, 1):
        if not {dict, list}.isdisjoint(map(type, document.values())):
            if _is_too_deep(document, limits.NESTING):
                raise _too_deep(name, number)
            document = dict(_leaves(document, ""))
        if not document.keys() <= fields.keys():
            fields |= dict.fromkeys(document)
            limits.check(name, len(fields), limits.COLUMNS, "fields")
        limits.check(name, number, limits.ROWS, "rows")
        rows.append(document)
    if not (names := list(fields)):
        remedy = "Export it again or, for a table with no rows yet, give a CSV file with a header."
        raise BuildStopped([f"{name} is empty. {remedy}"])
    unread = pa.nulls(len(rows), pa.string())
    columns = [
        column_of([row.get(field) for row in rows]) if request.wants(field) else unread
        for field in names
    ]
    return Sheet(name, pa.table(columns, names), np.arange(1, len(rows) + 1))


def _leaves(document: Document, prefix: str) -> Iterator[tuple[str, object]]:
    for field, value in document.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{field}.")
        else:
            yield prefix + field, value


def _is_too_deep(value: object, levels_left: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels_left or any(_is_too_deep(part, levels_left - 1) for part in inner)


def _too_deep(name: str, number: int) -> BuildStopped:
    problem = f"is nested over the limit of {limits.NESTING} levels. Export flatter records."
    return BuildStopped([f"{place(name, number)} {problem}"])
