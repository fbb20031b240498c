"""Deadlines: the facts, their reader, the rules, and follow-ups."""
