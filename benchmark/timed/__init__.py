"""Scripts that time a piece of work in a process of its own, imports aside, and print JSON."""
