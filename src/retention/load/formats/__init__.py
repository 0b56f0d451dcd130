"""Maps standard file formats onto the input tables."""
