"""Reads files and databases into sheets: rows under the source's own column names."""
