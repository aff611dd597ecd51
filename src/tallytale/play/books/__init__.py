"""Keeping the books: who reports a reply's changes, and which of them stand."""
