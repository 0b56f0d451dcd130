"""Stands in for the macros that ask the database, so that SQL is linted without one."""

from . import dbt as dbt


def extra_columns(table: str) -> list[str]:
    return ["x_example"]


def protected_columns() -> list[str]:
    return ["x_example"]


def known_columns(table: str, columns: list[str], is_known: str = "true") -> str:
    return f"{table}.{columns[0]},"


def extra_feature_columns() -> dict[str, list[str]]:
    return {}


def check_extra_feature_files() -> str:
    return ""


def filled_counts(relation: str) -> str:
    return "count(student_id) as filled_student_id,"
