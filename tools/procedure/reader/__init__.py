"""Reads facts from prose with no LLM, in stages over tokens. `read.py` runs them in order."""
