"""Times each way of using the warehouse. `uv run python -m benchmark --help` lists the parts."""
