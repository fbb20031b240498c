"""Jurisdiction, removal and venue: the facts, their reader, the rules, and follow-ups."""
