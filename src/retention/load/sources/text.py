"""Turns a file's bytes into text."""

from pathlib import Path

import chardet

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def read_text(path: Path, encoding: str | None = None) -> str:
    data = path.read_bytes()
    encoding = (
        encoding
        or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    )
    return data.decode(encoding or "utf-8").removeprefix("\ufeff")
