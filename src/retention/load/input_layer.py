"""Everything that a build starts from: the records, the settings and the loader's findings."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from retention import history, publisher
from retention.errors import BuildStopped
from retention.load.contract import Contract, read_contract
from retention.load.stored import Stored, store_records
from retention.load.term_names import TermNames
from retention.settings import Settings
from retention.simulate import college as demo

_FINDINGS = pa.schema(
    {
        "table_name": pa.string(),
        "file": pa.string(),
        "line": pa.int64(),
        "row_count": pa.int64(),
        "issue": pa.string(),
        "action": pa.string(),
    }
)


def input_layer(project: Path, data: Path | None, out: Path, settings: Settings) -> dict[str, Path]:
    """A Parquet file for each table of the `input` schema. With no data folder, it is the demo."""
    contract = read_contract(project)
    if data is None:
        data = out / "demo_records"
        demo.write_csv(demo.simulate(settings.demo_students, settings.demo_seed), data)
        if settings.as_of_term is None and settings.as_of_point != "grades":
            settings = replace(settings, as_of_term=str(demo.AS_OF))
    folder = out / "build" / "input"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    files = {name: folder / f"{name}.parquet" for name in contract.tables}
    records = store_records(data, contract, files)
    _check_protected(settings.protected_attributes, contract, records)
    tables = {
        "settings": _settings_table(settings, contract, records),
        "protected_columns": _names("name", contract.columns_of(settings.protected_attributes)),
        "ignored_features": _names("feature", settings.ignored_features),
        "accepted_findings": _names("finding", settings.accepted_findings),
        "findings": pa.Table.from_pylist([asdict(found) for found in records.findings], _FINDINGS),
        "publication": _publication_table(out, records.is_simulated),
    }
    files |= {name: folder / f"{name}.parquet" for name in [*tables, "history"]}
    for name, rows in tables.items():
        pq.write_table(rows, files[name])
    history.combine(out / history.folder_name(records.is_simulated), files["history"])
    return files


def _publication_table(out: Path, is_simulated: bool) -> pa.Table:
    moment = pa.array([publisher.published_moment(out, is_simulated)], pa.int32())
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return pa.table({"published_moment": moment, "started_at": [now]})


def _check_protected(names: list[str], contract: Contract, records: Stored) -> None:
    protectable = contract.protectable | records.extra_columns
    if unknown := sorted(set(names) - protectable):
        raise BuildStopped(
            [
                f"protected_attributes names {', '.join(unknown)}, which the records do not have. "
                f"Choose from {', '.join(sorted(protectable))}. "
                "To leave out any other feature, use ignored_features."
            ]
        )


def _names(column: str, names: Iterable[str]) -> pa.Table:
    return pa.table({column: pa.array(sorted(set(names)), pa.string())})


def _settings_table(settings: Settings, contract: Contract, records: Stored) -> pa.Table:
    terms = TermNames(contract.spellings["season"], records.term_codes)
    as_of_term = None if settings.as_of_term is None else _semester(settings.as_of_term, terms)
    return pa.table(
        {
            "as_of_term": pa.array([as_of_term], pa.string()),
            "as_of_point": [settings.as_of_point or ("census" if as_of_term else "grades")],
            "zero_gpa_is_dropout": [settings.zero_gpa_is_dropout],
            "training_years": [settings.training_years],
            "sample_size": [settings.sample_size],
            "backtest_semesters": [settings.backtest_semesters],
            "advising_capacity": [float(settings.advising_capacity)],
            "run_studies": [settings.run_studies],
            "study_training_classes": [settings.study_training_classes],
            "is_published": [settings.publish],
            "is_simulated": [records.is_simulated],
            "version": [version("retention-warehouse")],
            "settings_json": [json.dumps(asdict(settings))],
            "fingerprints_json": [json.dumps(records.fingerprints, sort_keys=True)],
        }
    )


def _semester(as_of_term: str, terms: TermNames) -> str:
    try:
        term = terms.term(str(as_of_term).strip())
    except ValueError as error:
        raise BuildStopped([f"as_of_term {as_of_term!r} {error}."]) from error
    if not term.is_semester:
        raise BuildStopped([f"as_of_term is {term}, a session. Name a Fall or Spring semester."])
    return str(term)
