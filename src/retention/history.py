"""The scores as they were published: the only data that a rebuild cannot make again.

Each revision of a moment's scores is one Parquet file, which is never changed or replaced.
"""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from retention.errors import BuildStopped

FORMAT = 1
SCHEMA = pa.schema(
    {
        **dict.fromkeys(["student_id", "term", "point", "published_at"], pa.string()),
        **dict.fromkeys(["term_order", "moment_order", "revision", "risk_rank"], pa.int32()),
        **dict.fromkeys(["risk_next_semester", "risk_dropout", "risk_two_years"], pa.float64()),
        "chance_of_graduating": pa.float64(),
        **dict.fromkeys(["likely_dropout_term", "risk_tier", "ranked_by"], pa.string()),
        "is_dropout_by_rule": pa.bool_(),
    },
    metadata={"history_format": str(FORMAT)},
)


def folder_name(is_simulated: bool) -> str:
    return "demo_history" if is_simulated else "history"


def combine(folder: Path, file: Path) -> None:
    """Writes every revision to one file, with only one of them in memory at a time."""
    with pq.ParquetWriter(file, SCHEMA) as writer:
        for path in sorted(folder.glob("*.parquet")):
            writer.write_table(_read_revision(path))


def write_new_revision(added: pa.Table, folder: Path) -> None:
    """Writes the rows that this build added to `risk_history`, if it added any."""
    rows = added.select(SCHEMA.names).cast(SCHEMA)
    for first in rows.slice(0, 1).to_pylist():
        name = "{term} {point} revision {revision}.parquet".format_map(first)
        folder.mkdir()
        pq.write_table(rows, folder / name.lower().replace(" ", "_"))


def _read_revision(path: Path) -> pa.Table:
    try:
        with pq.ParquetFile(path) as file:
            rows = file.read()
        if (found := int(rows.schema.metadata[b"history_format"])) > FORMAT:
            problem = (
                f"{path} has history format {found}, from a newer release. Upgrade to read it."
            )
            raise BuildStopped([problem])
        return rows.select(SCHEMA.names).cast(SCHEMA)
    except (OSError, pa.ArrowException, KeyError, TypeError) as error:
        remedy = "Restore it from a backup, or move it out of that folder to go on without it."
        raise BuildStopped([f"{path} is not a readable file of the history. {remedy}"]) from error
