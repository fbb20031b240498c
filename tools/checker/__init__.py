"""The answer checker: reading a pasted question, and the three bases for a verdict."""
