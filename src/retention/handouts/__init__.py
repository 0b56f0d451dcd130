"""The files for people to read, made from the public tables alone."""
