"""The two papers' experiments. Nothing here feeds a risk table."""
