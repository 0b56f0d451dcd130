"""Results of earlier builds, found by a digest of their inputs and of the installed code.

Nothing is ever marked stale: other inputs or other code give another digest.
"""

import hashlib
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from secrets import token_hex
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pandas.api.types import is_numeric_dtype

_MOST_BYTES = 4 * 2**30
_MOST_SECONDS_UNUSED = 30 * 24 * 3600
# Set by a build. Without one, as in Spark's executors, nothing is kept.
_folder: Path | None = None


def open_cache(folder: Path, starts_empty: bool = False) -> None:
    global _folder
    _folder = folder
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    room = 0 if starts_empty else _MOST_BYTES
    for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime):
        room -= path.stat().st_size
        if room < 0 or time.time() - path.stat().st_mtime > _MOST_SECONDS_UNUSED:
            path.unlink()


def remembered(work: Callable[..., pa.Table], *inputs: Any) -> pa.Table:
    """`work` must depend on nothing but its inputs, and not on the order of a frame's rows."""
    if _folder is None:
        return work(*inputs)
    key = digest(work.__module__, work.__qualname__, *inputs)
    if (result := recall(key)) is None:
        keep(key, result := work(*inputs))
    return result


def recall(key: str) -> pa.Table | None:
    if _folder:
        with suppress(OSError, pa.ArrowException):
            with pq.ParquetFile(_folder / key, page_checksum_verification=True) as file:
                result = file.read()
            (_folder / key).touch()
            return result
    return None


def keep(key: str, result: pa.Table) -> None:
    if _folder:
        draft = _folder / f"draft-{token_hex(8)}"
        try:
            pq.write_table(result, draft, use_dictionary=False, write_page_checksum=True)
            draft.replace(_folder / key)
        except OSError:
            # On a full disk, the build needs the room more.
            draft.unlink(missing_ok=True)


def digest(*inputs: Any) -> str:
    """Of frames, and of plain values whose `repr` says all about them."""
    parts = [
        (_column_kinds(each), hashlib.sha256(np.sort(row_hashes(each)).tobytes()).hexdigest())
        if isinstance(each, pd.DataFrame)
        else each
        for each in inputs
    ]
    return hashlib.sha256(repr([code_digest(), parts]).encode()).hexdigest()


def row_hashes(rows: pd.DataFrame) -> np.ndarray:
    """A gap elsewhere in a column changes its type, which must not change this row's hash."""
    columns = {
        name: values.to_numpy(float, na_value=np.nan) if is_numeric_dtype(values) else values
        for name, values in rows.items()
    }
    plain = pd.DataFrame(columns, rows.index, copy=False)
    return pd.util.hash_pandas_object(plain, index=False).to_numpy()


def _column_kinds(rows: pd.DataFrame) -> list[tuple[object, str]]:
    return [(name, values.dtype.kind) for name, values in rows.items()]


@cache
def code_digest() -> str:
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
    libraries = sorted(
        path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")
    )
    return hashlib.sha256(repr([sys.version, libraries, sources]).encode()).hexdigest()
