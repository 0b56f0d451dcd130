"""The delete-the-future check, on a college's own records and features."""
