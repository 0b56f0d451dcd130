"""Turns a file's bytes into text."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import filterfalse, islice
from pathlib import Path
from typing import TextIO

import chardet

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_BLOCK_BYTES = 2**16
_BLOCKS_SAMPLED = 1000
_BYTE_ORDER_MARKS = (codecs.BOM_LE, codecs.BOM_BE, codecs.BOM_UTF32_BE)


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    """The text after any byte order mark, with every kind of line break read as `\\n`."""
    with path.open("rb") as file:
        sample = file.read(_BLOCK_BYTES)
        if not encoding:
            # Plain ASCII tells nothing about the encoding, and the first accent may come late.
            telling = filterfalse(bytes.isascii, iter(partial(file.read, _BLOCK_BYTES), b""))
            sample += b"".join(islice(telling, _BLOCKS_SAMPLED))
            found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample) + 1)
            encoding = found["encoding"]
    encoding = codecs.lookup(encoding or "utf-8").name
    if encoding in ("utf-16", "utf-32") and not sample.startswith(_BYTE_ORDER_MARKS):
        encoding += "-le"
    with path.open(encoding=encoding) as text:
        if text.read(1) != "\ufeff":
            text.seek(0)
        yield text


def read_text(path: Path) -> str:
    with open_text(path) as text:
        return text.read()
