"""Reads text whose cells are separated by commas, semicolons, tabs or bars."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from retention.errors import BuildStopped
from retention.load.margins import NOTE, TOTAL
from retention.load.report import place
from retention.load.sources import limits
from retention.load.sources.sheet import Request, Sheet
from retention.load.sources.text import read_text

_SEPARATORS = ",;\t|"
_HEAD_CHARACTERS = 130_000
_CUT_SHORT = "the file looks cut short. Export or copy it again."
_ROWS_TO_EXPECT_A_VALUE = 20


@dataclass(frozen=True)
class _Header:
    names: list[str]
    separator: str
    line: int
    last_line: int
    end: int


def read_delimited(path: Path, name: str, request: Request) -> list[Sheet]:
    text = read_text(path, request.encoding)
    if text.endswith("\0" * 16):
        # An interrupted copy leaves the rest of the file filled with zeros.
        raise BuildStopped([f"{name}: {_CUT_SHORT}"])
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    header = _find_header(name, text[:_HEAD_CHARACTERS], request)
    limits.check(name, len(header.names), limits.COLUMNS, "columns")
    request.note_titles(name, header.line)
    body = text[header.end :].removesuffix("\x1a")
    rows, ragged = _parse(body, header)
    sheet = _placed(name, header, rows, ragged, body.count("\n") + (not body.endswith("\n")))
    if body and not body.endswith("\n"):
        _check_ending(sheet, body.rpartition("\n")[2], request)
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


def _parse(body: str, header: _Header) -> tuple[pa.Table, list[pa.csv.InvalidRow]]:
    ragged = []

    def keep_aside(row: pa.csv.InvalidRow) -> str:
        ragged.append(row)
        return "skip"

    if not body:
        return pa.table([pa.array([], pa.string())] * len(header.names), header.names), []
    rows = pa.csv.read_csv(
        pa.BufferReader(body.encode()),
        # Rows have numbers only when one thread reads.
        pa.csv.ReadOptions(use_threads=False, column_names=header.names, block_size=2**24),
        # Empty lines are kept so that line numbers match the file's.
        pa.csv.ParseOptions(
            delimiter=header.separator,
            newlines_in_values='"' in body,
            ignore_empty_lines=False,
            invalid_row_handler=keep_aside,
        ),
        pa.csv.ConvertOptions(default_column_type=pa.string(), check_utf8=False),
    )
    if f'{header.separator} "' in body:
        # Arrow takes a quote for text when a space comes before it.
        unquoted = [pc.replace_substring_regex(c, '^ +"([^"]*)" *$', r"\1") for c in rows.columns]
        rows = pa.table(unquoted, header.names)
    return rows, ragged


def _placed(
    name: str, header: _Header, rows: pa.Table, ragged: list[pa.csv.InvalidRow], line_count: int
) -> Sheet:
    """Numbers the rows, and puts back the short ones that are blank, a total or a note."""
    heights = np.ones(len(rows) + len(ragged), np.int64)
    odd = np.array([row.number - 1 for row in ragged], np.int64)
    regular = np.delete(np.arange(len(heights)), odd)
    swallowing = []
    if len(heights) != line_count or ragged:
        heights[odd] += np.array([row.text.count("\n") for row in ragged], np.int64)
        separator = re.escape(header.separator)
        whole_row = rf"\n([^\n{separator}]*{separator}){{{len(header.names) - 1}}}"
        for cells in rows.columns:
            heights[regular] += pc.count_substring(cells, "\n").to_numpy()
            swallowing.append(pc.index(pc.match_substring_regex(cells, whole_row), True).as_py())
    lines = header.last_line + 1 + np.cumsum(heights) - heights

    quoted = [regular[row] for row in swallowing if row >= 0]
    quoted += [row.number - 1 for row in ragged if "\n" in row.text and row.text.count('"') % 2]
    if quoted:
        problem = "a quote is opened and takes in the lines after it. Close it."
        raise BuildStopped([f"{place(name, lines[min(quoted)])}: {problem}"])
    if not ragged:
        return Sheet(name, rows, lines, header.separator)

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
    padding = [pa.nulls(len(labels), pa.string())] * (len(header.names) - 1)
    margins = pa.table([pa.array(labels, pa.string()), *padding], header.names)
    order = np.argsort(np.concatenate([regular, odd]))
    return Sheet(name, pa.concat_tables([rows, margins]).take(order), lines, header.separator)


def _margin_label(line: str, separator: str) -> str | None:
    cells = [cell for part in line.split(separator) if (cell := part.strip(' \t\0"'))]
    label = cells[0] if cells else ""
    is_margin = re.match(TOTAL, label) or (len(cells) == 1 and re.match(NOTE, label))
    return label if not cells or is_margin else None


def _check_ending(sheet: Sheet, last_line: str, request: Request) -> None:
    """A file without a last line break is whole, or was cut inside its last cell."""
    cells = sheet.rows.columns[-1]
    last, earlier = cells[-1].as_py(), cells[:-1]
    if last is None or _margin_label(last_line, sheet.separator or ",") is not None:
        return
    is_stump = (
        (last or len(earlier) >= _ROWS_TO_EXPECT_A_VALUE)
        and not last_line.endswith('"')
        and not pc.any(pc.equal(earlier, last)).as_py()
        and pc.any(pc.starts_with(earlier, last)).as_py()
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
