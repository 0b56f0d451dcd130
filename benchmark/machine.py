"""Describes the machine and the software that the figures belong to."""

import platform
import re
from importlib.metadata import version
from pathlib import Path

import psutil


def describe() -> dict[str, str]:
    busy = psutil.cpu_percent(interval=1)
    packages = ["retention-warehouse", "dbt-core", "dbt-duckdb", "duckdb", "scikit-learn"]
    versions = ", ".join(f"{name} {version(name)}" for name in packages)
    return {
        "Processor": f"{_processor()}, {psutil.cpu_count()} cores, {busy:.0f}% busy at the start",
        "Memory": f"{psutil.virtual_memory().total / 1e9:.0f} GB",
        "System": f"{platform.system()} {platform.machine()}",
        "Software": f"Python {platform.python_version()}, {versions}",
    }


def _processor() -> str:
    # On Linux, `platform` gives only the architecture.
    info = Path("/proc/cpuinfo")
    name = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return name[1] if name else platform.processor() or platform.machine()
