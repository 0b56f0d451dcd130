"""A simulated college, for the demo and for tests. It says nothing about real accuracy."""
