"""Cite-checking: whether an authority is as cited, and says what is quoted."""
