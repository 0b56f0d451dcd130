"""Writes a publication aside, then swaps it in a file at a time.

A publication that is whole waits in `<destination>.pending/<publication_id>` until each of its
files has been moved, so that a later build can finish a swap that was interrupted.
"""

import os
import secrets
import shutil
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import duckdb
import pyarrow as pa
import pyarrow.parquet

from retention import history
from retention.errors import BuildStopped

_DATABASE = "retention.duckdb"
_BUILD_INFO = "build_info.parquet"
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Edition:
    """What decides where a build may be published."""

    is_simulated: bool
    moment_order: int
    moment_name: str

    @classmethod
    def described_by(cls, build_info: pa.Table) -> "Edition":
        info = build_info.to_pylist()[0]
        name = f"{info['as_of_term']} {info['as_of_point']}".lower().replace(" ", "_")
        return cls(info["data_source"] != "real", info["moment_order"], name)


def destination(out: Path, edition: Edition) -> tuple[Path, str | None]:
    """The folder for a build, and why when that is not `published`."""
    published = out / "published"
    current = _edition_in(published)
    if current is None:
        return published, None
    if edition.is_simulated and not current.is_simulated:
        return out / "demo", "The demo never replaces a real college's publication."
    if edition.is_simulated == current.is_simulated and edition.moment_order < current.moment_order:
        reason = "This moment is earlier than the published one, which stays as it was."
        return out / "as_of" / edition.moment_name, reason
    return published, None


def published_moment(out: Path, is_simulated: bool) -> int | None:
    """The moment of the publication that a build of this kind would replace."""
    current = _edition_in(out / "published")
    return current.moment_order if current and current.is_simulated == is_simulated else None


def publish(
    tables: Iterable[tuple[str, pa.RecordBatchReader]],
    folder: Path,
    is_simulated: bool,
    complete: Callable[[duckdb.DuckDBPyConnection, Path], _Result],
) -> _Result:
    """`complete` gets the draft's tables and folder, and may add files and a folder of history."""
    publication_id = f"{datetime.now(UTC):%Y%m%dT%H%M%S%fZ}-{secrets.token_hex(3)}"
    stamps = {"publication_id": publication_id, "is_simulated": is_simulated}
    draft = _pending(folder) / ".draft"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        _pending(folder).mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.mkdir()
        with _new_database(draft) as database, ThreadPoolExecutor(1) as copier:
            copies = []
            for name, rows in tables:
                _create(database, name, rows, stamps)
                # Another core writes the Parquet files meanwhile.
                copies.append(copier.submit(_copy, database.cursor(), name, draft))
            result = complete(database, draft)
            for copy in copies:
                copy.result()
        draft.rename(draft.with_name(publication_id))
    except (OSError, duckdb.IOException, duckdb.OutOfMemoryException) as error:
        problem = f"The publication could not be written ({error}). The last one is untouched."
        raise BuildStopped([problem]) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    finish_swap(folder)
    return result


def unfinished_swaps(out: Path) -> list[Path]:
    pending = [*out.glob("*.pending"), *out.glob("as_of/*.pending")]
    return [folder for path in pending if _waiting(folder := path.with_suffix(""))]


def finish_swap(folder: Path) -> None:
    *superseded, newest = _waiting(folder)
    for publication in (*superseded, newest):
        _keep_history(publication, folder.parent)
    for older in superseded:
        shutil.rmtree(older)
    folder.mkdir(mode=0o700, exist_ok=True)
    locked = []
    for file in sorted(newest.iterdir()):
        try:
            file.replace(folder / file.name)
        except OSError:
            locked.append(file.name)
    if locked:
        raise BuildStopped(
            [
                f"{', '.join(locked)} in {folder} could not be replaced, so the folder mixes two "
                "publications. Close the program that has it locked, and the next build will "
                "finish the swap."
            ]
        )
    shutil.rmtree(_pending(folder))


def _keep_history(publication: Path, out: Path) -> None:
    """Before any table moves, so that no list is ever seen without being kept."""
    for name in map(history.folder_name, (False, True)):
        if (publication / name).exists():
            (out / name).mkdir(mode=0o700, exist_ok=True)
            for revision in (publication / name).iterdir():
                revision.rename(out / name / revision.name)
            (publication / name).rmdir()


def _pending(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.pending")


def _waiting(folder: Path) -> list[Path]:
    """Whole publications that are not yet in place, oldest first."""
    return sorted(_pending(folder).glob("[0-9]*"))


def _edition_in(folder: Path) -> Edition | None:
    for place in [*reversed(_waiting(folder)), folder]:
        if (place / _BUILD_INFO).exists():
            with pa.parquet.ParquetFile(place / _BUILD_INFO) as file:
                return Edition.described_by(file.read())
    return None


def _new_database(draft: Path) -> duckdb.DuckDBPyConnection:
    return duckdb.connect(
        draft / _DATABASE,
        config={
            # BI tools ship DuckDB 1.x drivers, which cannot open a newer format.
            "storage_compatibility_version": "v1.0.0",
            # What does not fit spills beside the file, and so stays in the private folder.
            "memory_limit": "1500MB",
            # Each thread holds a row group, so that many cores would not fit in that limit.
            "threads": min(4, os.cpu_count() or 1),
        },
    )


def _create(
    database: duckdb.DuckDBPyConnection,
    name: str,
    rows: pa.RecordBatchReader,
    stamps: dict[str, object],
) -> None:
    stamped = database.from_arrow(rows).select(
        duckdb.StarExpression(),
        *(duckdb.ConstantExpression(value).alias(key) for key, value in stamps.items()),
    )
    stamped.create(name)


def _copy(cursor: duckdb.DuckDBPyConnection, name: str, draft: Path) -> None:
    with cursor:
        cursor.table(name).write_parquet(str(draft / f"{name}.parquet"))
