"""The loaded records as Parquet files, which are kept while loading would give the same again."""

from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pydantic import BaseModel

from retention import cache
from retention.errors import BuildStopped
from retention.load.college import load_college
from retention.load.compact import decoded
from retention.load.contract import Contract
from retention.load.mapping import find_mapping
from retention.load.report import Finding
from retention.load.sources.files import Folder, Search, Stamp, digest, stamp
from retention.simulate.entrants import ID_PREFIX
from retention.terms import Term

_ROW_GROUP = 2**18
_FEW_VALUES = 1000


class Stored(BaseModel):
    """What the loader learnt besides the rows, and what tells whether they still hold."""

    findings: list[Finding]
    fingerprints: dict[str, str]
    term_codes: dict[str, Term]
    extra_columns: set[str]
    is_simulated: bool
    searches: list[Search] | None
    unread: list[str]
    stamps: dict[str, Stamp]


def store_records(data: Path, contract: Contract, files: dict[str, Path]) -> Stored:
    """Leaves each of the contract's tables in its file."""
    key = cache.digest(__name__, contract)
    if (kept := cache.recall(key)) is not None:
        last = Stored.model_validate_json(kept["json"][0].as_py())
        with suppress(OSError, BuildStopped):
            if last.stamps == _stamps(files) and _is_unchanged(data, last):
                return last
    stored = _load(data, contract, files)
    # Arrow would otherwise keep the loader's memory from the rest of the build.
    pa.default_memory_pool().release_unused()
    cache.keep(key, pa.table({"json": [stored.model_dump_json()]}))
    return stored


def _load(data: Path, contract: Contract, files: dict[str, Path]) -> Stored:
    records = load_college(data, contract)
    for name, rows in records.tables.items():
        _write(rows, files[name])
    columns = (name for rows in records.tables.values() for name in rows.column_names)
    ids = records.tables["students"]["student_id"].combine_chunks().dictionary
    return Stored(
        findings=records.findings,
        fingerprints=records.fingerprints,
        term_codes=records.terms.local_codes,
        extra_columns={name for name in columns if name.startswith("x_")},
        is_simulated=bool(pc.all(pc.starts_with(ids, ID_PREFIX)).as_py()),
        searches=records.searches,
        unread=records.unread,
        stamps=_stamps(files),
    )


def _is_unchanged(data: Path, last: Stored) -> bool:
    """Whether the same searches find the same files, with the same content."""
    if last.searches is None:
        return False
    folder = Folder(data)
    found = [path for search in last.searches for path in folder.find(*search)]
    paths = {folder.name_of(path): path for path in [*found, find_mapping(data)] if path}
    return (
        paths.keys() == last.fingerprints.keys()
        and [path.name for path in folder.unread()] == last.unread
        and all(digest(path) == last.fingerprints[name] for name, path in paths.items())
    )


def _stamps(files: dict[str, Path]) -> dict[str, Stamp]:
    return {name: stamp(file) for name, file in files.items()}


def _write(rows: pa.Table, file: Path) -> None:
    """Parquet repeats a dictionary in every row group, so only the small ones are kept."""
    encoded = [field.name for field in rows.schema if pa.types.is_dictionary(field.type)]
    small = [name for name in encoded if len(rows[name].combine_chunks().dictionary) < _FEW_VALUES]
    plain = decoded(rows[:0]).schema
    schema = pa.schema(
        (rows.schema if name in small else plain).field(name) for name in plain.names
    )
    options = {"use_dictionary": small, "write_statistics": False, "store_schema": False}
    with pq.ParquetWriter(file, schema, **options) as writer:
        for start in range(0, len(rows), _ROW_GROUP):
            writer.write_table(rows.slice(start, _ROW_GROUP).cast(schema))
