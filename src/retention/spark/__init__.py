"""The Spark target. Nothing here is imported by a DuckDB build."""
