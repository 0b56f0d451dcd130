"""Reads JSON Lines, and flattens documents whose fields vary from one to the next."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import pyarrow as pa

from retention.errors import BuildStopped
from retention.load.report import place
from retention.load.sources import limits
from retention.load.sources.sheet import Request, Sheet, column_of, numbered
from retention.load.sources.text import open_text

Document = Mapping[str, Any]
_BATCH_ROWS = 10_000
_NESTED = {dict, list}


def read_json_lines(path: Path, name: str, request: Request) -> list[Sheet]:
    with open_text(path, request.encoding) as lines:
        return [flattened(name, _parsed(name, lines), request)]


def _parsed(name: str, lines: TextIO) -> Iterator[Document]:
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
            if number > 1 and not lines.readline():
                remedy = "The file looks cut short. Export or copy it again."
            raise BuildStopped([f"{place(name, number)} is not a whole JSON object. {remedy}"])
        yield document


def flattened(name: str, documents: Iterable[Document], request: Request) -> Sheet:
    """A column for each field that any document has. A nested one is named `outer.inner`."""
    fields: dict[str, None] = {}
    flat, batches = _flat(name, documents, fields), []
    while rows := list(islice(flat, _BATCH_ROWS)):
        wanted = filter(request.wants, fields)
        columns = {field: column_of([row.get(field) for row in rows]) for field in wanted}
        batches.append((len(rows), columns))
    if not fields:
        remedy = "Export it again or, for a table with no rows yet, give a CSV file with a header."
        raise BuildStopped([f"{name} is empty. {remedy}"])
    blank = pa.nulls(_BATCH_ROWS, pa.string())
    chunks = {field: [read.get(field, blank[:size]) for size, read in batches] for field in fields}
    return numbered(name, pa.table({field: pa.chunked_array(chunks[field]) for field in fields}))


def _flat(name: str, documents: Iterable[Document], fields: dict[str, None]) -> Iterator[Document]:
    """Adds each new field to `fields`."""
    for number, document in enumerate(documents, 1):
        if not _NESTED.isdisjoint(map(type, document.values())):
            if _is_too_deep(document, limits.NESTING):
                raise _too_deep(name, number)
            document = dict(_leaves(document, ""))
        if not document.keys() <= fields.keys():
            fields |= dict.fromkeys(document)
            limits.check(name, len(fields), limits.COLUMNS, "fields")
        limits.check(name, number, limits.ROWS, "rows")
        yield document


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
