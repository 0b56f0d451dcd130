"""Finds a table's files and hands each to the reader of its format."""

import csv
import hashlib
import zlib
from dataclasses import replace
from glob import glob
from pathlib import Path
from zipfile import BadZipFile

import pyarrow as pa
from python_calamine import CalamineError

from retention.errors import BuildStopped
from retention.load.sources import limits
from retention.load.sources.delimited import read_delimited
from retention.load.sources.documents import read_json_lines
from retention.load.sources.parquet import read_parquet
from retention.load.sources.sheet import Request, Sheet, header_key
from retention.load.sources.workbook import read_workbook

_READERS = {
    **dict.fromkeys([".csv", ".tsv", ".txt"], read_delimited),
    **dict.fromkeys([".jsonl", ".ndjson"], read_json_lines),
    ".xlsx": read_workbook,
    ".parquet": read_parquet,
}
# Passing over these would silently leave a table out.
_UNREADABLE = ("", ".xls", ".xlsm", ".xlsb", ".ods", ".json", ".gz", ".zip", ".dat", ".rda")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "_success", "_metadata", "_common_metadata")
_DAMAGE = (pa.ArrowException, CalamineError, BadZipFile, zlib.error, csv.Error, EOFError, OSError)

# A table's name, and its pattern in the mapping.
Search = tuple[str, str | None]
Stamp = tuple[int, int, int]


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def stamp(path: Path) -> Stamp:
    """Changes whenever the file is written to."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Folder:
    """The college's folder. It remembers what was asked for, to name the files that were not."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.searches: list[Search] = []
        self._found: list[Path] = []
        self._stamps: dict[Path, Stamp] = {}

    def find(self, table: str, pattern: str | None) -> dict[Path, str | None]:
        """The table's files. One that is in a folder comes with its name there."""
        paths = self._matching(pattern) if pattern else self._named(table)
        self.searches.append((table, pattern))
        self._found += paths
        files: dict[Path, str | None] = {}
        for path in paths:
            if not path.is_dir():
                files[path] = None
                continue
            inside = {file: file.relative_to(path).parts for file in sorted(path.rglob("*"))}
            files |= {
                file: parts[0].removesuffix(file.suffix)
                for file, parts in inside.items()
                if not file.is_dir() and not any(map(_is_clutter, parts))
            }
        if paths and not files:
            raise BuildStopped([f"The folder {paths[0].name} is empty. Fill it, or remove it."])
        return files

    def unread(self) -> list[Path]:
        return [
            path
            for path in self._entries()
            if (
                path.is_dir()
                or path.suffix.lower() in {*_READERS, *_UNREADABLE, ".yml", ".yaml"} - {""}
            )
            and not any(found.is_relative_to(path) for found in self._found)
        ]

    def name_of(self, path: Path) -> str:
        return (path.relative_to(self.path) if path.is_relative_to(self.path) else path).as_posix()

    def watch(self, path: Path) -> None:
        self._stamps.setdefault(path, stamp(path))

    def is_settled(self) -> bool:
        """False if a file was written to after it was opened, as by an export under way."""
        return all(path.exists() and stamp(path) == then for path, then in self._stamps.items())

    def read(self, path: Path, name_in_folder: str | None, request: Request) -> list[Sheet]:
        name = self.name_of(path)
        if not (reader := _READERS.get(path.suffix.lower())):
            formats = ".csv, .tsv, .xlsx, .parquet or .jsonl"
            raise BuildStopped([f"{name} cannot be read. Save it as {formats}, or move it away."])
        try:
            limits.check(name, path.stat().st_size, limits.FILE_BYTES, "bytes")
            self.watch(path)
            request.report.fingerprints[name] = digest(path)
            sheets = reader(path, name, request)
        # A library's own message may quote a student's record, so it is not passed on.
        except (PermissionError, FileNotFoundError) as error:
            problem = f"cannot be opened ({error.strerror}). Close it, and check its permissions."
        except UnicodeError:
            problem = "is not readable text. Save it as UTF-8, or give `encoding` in mapping.yml."
        except _DAMAGE:
            problem = (
                f"is cut short, damaged, locked by a password or not really a {path.suffix} file. "
                "Export or copy it again."
            )
        else:
            return [replace(sheet, name_in_folder=name_in_folder) for sheet in sheets]
        raise BuildStopped([f"{name} {problem}"])

    def _entries(self) -> list[Path]:
        return sorted(path for path in self.path.iterdir() if not _is_clutter(path.name))

    def _matching(self, pattern: str) -> list[Path]:
        path = self.path / pattern
        # `Path.glob` refuses an absolute pattern.
        found = [pattern] if path.exists() else glob(pattern, root_dir=self.path)  # noqa: PTH207
        matches = sorted(self.path / name for name in found)
        if paths := [match for match in matches if not _is_clutter(match.name)]:
            return paths
        raise BuildStopped([f"{self.path} has no {pattern}. Add it, or correct mapping.yml."])

    def _named(self, table: str) -> list[Path]:
        paths = [
            path
            for path in self._entries()
            if header_key(path.name.partition(".")[0]) == header_key(table)
        ]
        readable = [path for path in paths if path.is_dir() or path.suffix.lower() in _READERS]
        if len(readable) > 1:
            listed = " and ".join(path.name for path in readable)
            raise BuildStopped([f"{listed} both hold {table}. Keep one of them in the folder."])
        return readable or [path for path in paths if path.suffix.lower() in _UNREADABLE]


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX")) or name.lower() in _SYSTEM_FILES
