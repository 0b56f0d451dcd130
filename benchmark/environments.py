"""Throw-away environments, so that what we compare with is never a dependency of ours."""

import os
from pathlib import Path

from benchmark.measure import run


def install(folder: Path, python_version: str, *requirements: str | Path) -> Path:
    """The new environment's interpreter. Its bytecode is compiled now, outside any timing."""
    # `uv run` names itself in UV, and need not be on the path.
    uv = os.environ.get("UV", "uv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run([uv, "venv", "--python", python_version, folder], folder.parent)
    run([uv, "pip", "install", "--compile-bytecode", "--python", python, *requirements], folder)
    return python
