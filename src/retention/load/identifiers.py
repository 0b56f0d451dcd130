"""Checks that the tables agree about who the students are."""

import pyarrow as pa
import pyarrow.compute as pc

from retention.errors import BuildStopped
from retention.load.compact import decoded, where
from retention.load.report import ORIGIN, Report, place_of


def match_students(rows: pa.Table, students: pa.Table, report: Report) -> None:
    """Finds rows about students whom `students` does not list."""
    listed = students["student_id"].combine_chunks().dictionary
    ids = rows["student_id"].combine_chunks()
    is_stray = where(ids, lambda texts: pc.invert(pc.is_in(texts, listed)))
    if not is_stray.any():
        return
    strays = decoded(rows.select(["student_id", *ORIGIN]).filter(is_stray))
    files = pc.unique(students["source_file"]).to_pylist()
    issue = f"student_id is not in {files[0] if len(files) == 1 else 'students'}"
    garbled = strays.filter(pc.is_in(_loosely(strays["student_id"]), _loosely(listed)))
    if len(garbled):
        raise BuildStopped(
            [
                f"{place_of(garbled)}: {issue}, but is there with other leading zeros, capitals "
                "or punctuation. Export identifiers as text, the same in both files."
            ]
        )
    if len(strays) == len(rows):
        first = place_of(strays[:1])
        raise BuildStopped(
            [f"{first} and every other: {issue}. Export the same identifier in both files."]
        )
    report.rows(strays, f"{issue}.", "Kept. They count only for students who are in enrollments.")


def _loosely(ids: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    return pc.utf8_upper(pc.replace_substring_regex(ids, r"^['0]+|[.,]0+$|[,'\x22]", ""))
