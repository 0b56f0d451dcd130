"""Turns a college's files and databases into typed, checked tables."""
