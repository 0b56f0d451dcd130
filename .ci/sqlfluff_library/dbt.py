"""Stands in for dbt's cross-database macros, so that SQL is linted without a database."""


def listagg(measure: str, delimiter: str, order: str) -> str:
    return f"listagg({measure}, {delimiter})"
