"""Turns a folder of files into typed, checked tables."""
