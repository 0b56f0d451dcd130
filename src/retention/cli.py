"""The `retention` command."""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

import yaml

from retention.errors import BuildStopped
from retention.future_check.check import check_future
from retention.project import init


def main() -> None:
    parser = argparse.ArgumentParser(prog="retention")
    commands = parser.add_subparsers(required=True)
    new = commands.add_parser("init", help="make a college's project, or renew it after an upgrade")
    new.add_argument("folder", type=Path)
    new.set_defaults(run=lambda given: init(given.folder))
    check = commands.add_parser(
        "check-future",
        help="prove that no feature or score uses later records",
        description="Builds the records in RETENTION_DATA twice: whole, and as they stood at an "
        "earlier semester with protected attributes shuffled. Features and scores must agree. "
        "Run it in the project's folder. It publishes nothing.",
    )
    check.add_argument("--vars", type=_variables, default={}, help="as for dbt build")
    check.add_argument(
        "--semesters-back",
        type=int,
        choices=range(1, 101),
        default=2,
        metavar="N",
        help="how long before the as-of semester to cut the records (default: 2)",
    )
    out = Path(os.environ.get("RETENTION_OUT") or "output")
    check.set_defaults(
        run=lambda given: check_future(Path.cwd(), out, given.vars, given.semesters_back)
    )
    arguments = parser.parse_args()
    try:
        print(arguments.run(arguments))
    except (BuildStopped, OSError) as stopped:
        sys.exit(str(stopped))


def _variables(text: str) -> dict[str, Any]:
    try:
        variables = yaml.safe_load(text)
    except yaml.YAMLError:
        variables = None
    if not isinstance(variables, dict):
        raise argparse.ArgumentTypeError("write them like '{as_of_term: Fall 2025}'")
    return variables
