"""The parts that can be run by name. Each prints its results and yields its targets."""
