"""Reads text whose cells are separated by commas, semicolons, tabs or bars."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from retention.errors import BuildStopped
from retention.load.cells import equal_to, matching
from retention.load.compact import Cells, encoded, joined, rewritten, where
from retention.load.margins import NOTE, TOTAL
from retention.load.report import place
from retention.load.sources import limits
from retention.load.sources.sheet import Request, Sheet
from retention.load.sources.text import open_text

_SEPARATORS = ",;\t|"
_HEAD_CHARACTERS = 130_000
_CUT_SHORT = "the file looks cut short. Export or copy it again."
_ROWS_TO_EXPECT_A_VALUE = 20
_CHARACTERS_READ_AT_ONCE = 2**18
_ZEROS = b"\0" * 16


@dataclass(frozen=True)
class _Header:
    names: list[str]
    separator: str
    line: int
    last_line: int
    end: int


class _Body(io.RawIOBase):
    """Streams the text under the header as UTF-8, and notes what the checks need to know of it."""

    def __init__(self, start: str, rest: TextIO, separator: str) -> None:
        self._rest, self._separator = rest, separator
        self.line_breaks = 0
        self.unended_line = ""
        self.has_space_before_quote = False
        self._waiting = self._whole_lines(start)
        self.is_empty = not self._waiting

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        waiting = self._waiting or self._whole_lines(self._rest.read(_CHARACTERS_READ_AT_ONCE))
        size = min(len(buffer), len(waiting))
        buffer[:size], self._waiting = waiting[:size], waiting[size:]
        return size

    def _whole_lines(self, start: str) -> memoryview:
        lines = (start + self._rest.readline()).removesuffix("\x1a")
        self.unended_line += lines[lines.rfind("\n") + 1 :]
        content = lines.encode()
        characters = np.frombuffer(content, np.uint8)
        self.line_breaks += int(np.count_nonzero(characters == ord("\n")))
        # Searching text for three characters is slow when quotes and separators are everywhere.
        if ((characters[:-1] == ord(" ")) & (characters[1:] == ord('"'))).any():
            self.has_space_before_quote |= f'{self._separator} "' in lines
        return memoryview(content)


def read_delimited(path: Path, name: str, request: Request) -> list[Sheet]:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - len(_ZEROS)))
        # An interrupted copy leaves the rest of the file filled with zeros.
        if file.read() == _ZEROS:
            raise BuildStopped([f"{name}: {_CUT_SHORT}"])
    with open_text(path, request.encoding) as text:
        head = text.read(_HEAD_CHARACTERS)
        header = _find_header(name, head, request)
        limits.check(name, len(header.names), limits.COLUMNS, "columns")
        request.note_titles(name, header.line)
        body = _Body(head[header.end :], text, header.separator)
        columns, ragged = _parse(body, header)
    sheet = _placed(name, header, columns, ragged, body.line_breaks + bool(body.unended_line))
    if body.unended_line:
        _check_ending(sheet, body.unended_line, request)
    limits.refuse_full_spreadsheet(name, header.line + len(sheet.rows))
    return [sheet]


def _find_header(name: str, head: str, request: Request) -> _Header:
    """The row, and the separator, that give the most of the table's column names."""
    candidates = []
    for separator in _SEPARATORS:
        stream = io.StringIO(head)
        reader, line = csv.reader(stream, delimiter=separator, skipinitialspace=True), 1
        for names in islice(reader, limits.HEADER_ROW):
            if any(cell.strip() for cell in names):
                header = _Header(names, separator, line, reader.line_num, stream.tell())
                candidates.append(((request.known_headers(names), -line, len(names)), header))
            line = reader.line_num + 1
    if not candidates:
        raise BuildStopped([f"{name} is empty. Export it again, with at least its header."])
    return max(candidates, key=lambda candidate: candidate[0])[1]


def _parse(body: _Body, header: _Header) -> tuple[list[Cells], list[pa.csv.InvalidRow]]:
    ragged = []

    def keep_aside(row: pa.csv.InvalidRow) -> str:
        ragged.append(row)
        return "skip"

    if body.is_empty:
        return [encoded(pa.array([], pa.string()))] * len(header.names), []
    text = pa.dictionary(pa.int32(), pa.string())
    rows = pa.csv.read_csv(
        io.BufferedReader(body),
        # Rows have numbers only when one thread reads.
        pa.csv.ReadOptions(use_threads=False, column_names=header.names, block_size=2**24),
        # Empty lines are kept so that line numbers match the file's.
        pa.csv.ParseOptions(
            delimiter=header.separator,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=keep_aside,
        ),
        pa.csv.ConvertOptions(default_column_type=text, check_utf8=False),
    )
    columns = [joined(column.chunks) for column in rows.columns]
    if body.has_space_before_quote:
        columns = [rewritten(cells, _unquoted) for cells in columns]
    return columns, ragged


def _unquoted(texts: pa.Array) -> pa.Array:
    """Arrow takes a quote for text when a space comes before it."""
    return pc.replace_substring_regex(texts, '^ +"([^"]*)" *$', r"\1")


def _placed(
    name: str,
    header: _Header,
    columns: list[Cells],
    ragged: list[pa.csv.InvalidRow],
    line_count: int,
) -> Sheet:
    """Numbers the rows, and puts back the short ones that are blank, a total or a note."""
    odd = np.array([row.number - 1 for row in ragged], np.int64)
    is_regular = np.ones(len(columns[0]) + len(odd), bool)
    is_regular[odd] = False
    heights = np.ones(len(is_regular), np.int32)
    heights[odd] += np.array([row.text.count("\n") for row in ragged], np.int32)
    quoted = []
    if len(heights) != line_count or ragged:
        separator = re.escape(header.separator)
        whole_row = rf"\n([^\n{separator}]*{separator}){{{len(header.names) - 1}}}"
        for cells in columns:
            if (breaks := pc.count_substring(cells.dictionary, "\n").to_numpy()).any():
                heights[is_regular] += breaks[cells.indices.to_numpy()]
                quoted += [*np.flatnonzero(is_regular)[matching(cells, whole_row)][:1]]
    lines = np.cumsum(heights, dtype=np.int64)
    lines -= heights - (header.last_line + 1)

    quoted += [row.number - 1 for row in ragged if "\n" in row.text and row.text.count('"') % 2]
    if quoted:
        problem = "a quote is opened and takes in the lines after it. Close it."
        raise BuildStopped([f"{place(name, lines[min(quoted)])}: {problem}"])
    if not ragged:
        return Sheet(name, pa.table(columns, header.names), lines, header.separator)

    labels = [_margin_label(row.text, header.separator) for row in ragged]
    if faulty := [row for row, label in zip(ragged, labels, strict=True) if label is None]:
        # The row itself is a student's record, so it stays out of the message.
        row = faulty[0]
        is_cut = row.number == len(heights) and row.actual_columns < row.expected_columns
        remedy = "give every row the header's cells, and quote a cell that holds the separator."
        raise BuildStopped(
            [
                f"{place(name, lines[row.number - 1], len(faulty))}: {row.actual_columns} cells, "
                f"where the header has {row.expected_columns}: {_CUT_SHORT if is_cut else remedy}"
            ]
        )
    margins = [labels] + [[None] * len(labels)] * (len(columns) - 1)
    order = np.insert(
        np.arange(len(columns[0])),
        odd - np.arange(len(odd)),
        np.arange(len(columns[0]), len(lines)),
    )
    columns = [
        joined([cells, encoded(pa.array(margin, pa.string()))]).take(order)
        for cells, margin in zip(columns, margins, strict=True)
    ]
    return Sheet(name, pa.table(columns, header.names), lines, header.separator)


def _margin_label(line: str, separator: str) -> str | None:
    cells = [cell for part in line.split(separator) if (cell := part.strip(' \t\0"'))]
    label = cells[0] if cells else ""
    is_margin = re.match(TOTAL, label) or (len(cells) == 1 and re.match(NOTE, label))
    return label if not cells or is_margin else None


def _check_ending(sheet: Sheet, last_line: str, request: Request) -> None:
    """A file without a last line break is whole, or was cut inside its last cell."""
    cells = sheet.rows.columns[-1].combine_chunks()
    last, earlier = cells[-1].as_py(), cells[:-1]
    if last is None or _margin_label(last_line, sheet.separator or ",") is not None:
        return
    is_stump = (
        (last or len(earlier) >= _ROWS_TO_EXPECT_A_VALUE)
        and not last_line.endswith('"')
        and not equal_to(earlier, last).any()
        and where(earlier, lambda texts: pc.starts_with(texts, last)).any()
    )
    is_in_quotes = last_line.endswith(f'"{last}') and last_line.count('"') % 2
    if is_stump or is_in_quotes:
        raise BuildStopped(
            [
                f"{place(sheet.name, sheet.lines[-1])}: {_CUT_SHORT} "
                "If it is whole, add a line break at its end."
            ]
        )
    issue = "The last line has no line break, as when a file is cut short."
    request.report.lines(sheet.name, sheet.lines[-1:], issue, "Loaded. Check that it is whole.")
