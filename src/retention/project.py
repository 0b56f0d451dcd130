"""A college's own dbt project, which holds a copy of the warehouse as a dbt package."""

import shutil
from pathlib import Path

from retention.errors import BuildStopped
from retention.load.contract import read_contract

_HERE = Path(__file__).parent
# A wheel carries the dbt project; a clone has it at the top.
_WAREHOUSE = _HERE / "dbt" if (_HERE / "dbt").exists() else _HERE.parents[1]
_PARTS = ["dbt_project.yml", "macros", "models", "python_models", "seeds", "tests/data"]
_COLLEGES_OWN = ["models/extra_features", "seeds/college", "profiles.yml", "selectors.yml"]
_PACKAGE = "dbt_packages/retention"


def init(project: Path) -> str:
    """Adds what the project lacks and renews its copy of the warehouse. Nothing else changes."""
    settings, package = project / "dbt_project.yml", project / _PACKAGE
    is_new = not settings.exists()
    if not is_new and b"retention.stop_if_file_looks_ahead" not in settings.read_bytes():
        raise BuildStopped([f"{project} holds another dbt project. Name a new folder."])
    files = _files(_HERE / "starter", ["dbt_project.yml", "records"])
    files |= {".gitignore": (_HERE / "starter/gitignore").read_bytes()}
    files |= _files(_WAREHOUSE, _COLLEGES_OWN)
    for table in read_contract(_WAREHOUSE).tables.values():
        header = ",".join(column.name for column in table.columns)
        files[f"templates/{table.name}.csv"] = f"{header}\n".encode()
    (project / "records").mkdir(mode=0o700, parents=True, exist_ok=True)
    # An example that the college has deleted stays deleted.
    wanted = {name: files[name] for name in files if is_new or not name.startswith("models/")}
    _write(project, {name: wanted[name] for name in wanted if not (project / name).exists()})
    shutil.rmtree(package, ignore_errors=True)
    _write(package, _package_files())
    if not is_new:
        return f"Renewed {package}. The college's own files are as they were."
    return (
        f"Made {project}. There, `dbt build` builds a simulated demo college.\n"
        "For your own, put its exports in records/ and set RETENTION_DATA=records."
    )


def warehouse_in(project: Path) -> Path:
    """The folder of the warehouse's dbt files, which must be those of the installed code."""
    package = project / _PACKAGE
    if not package.exists():
        return project
    if _files(package, _PARTS) != _package_files():
        raise BuildStopped(
            [
                f"{package} is not the installed version of the warehouse. Run `retention init .` "
                "in the project to renew it. That discards any edit in that folder, and only there."
            ]
        )
    return package


def _package_files() -> dict[str, bytes]:
    files = _files(_WAREHOUSE, _PARTS)
    return {name: files[name] for name in files if not name.startswith(tuple(_COLLEGES_OWN))}


def _files(folder: Path, parts: list[str]) -> dict[str, bytes]:
    paths = (path for part in parts for path in [folder / part, *(folder / part).rglob("*")])
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.suffix in (".csv", ".py", ".sql", ".yml") and path.is_file()
    }


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
