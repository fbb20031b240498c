"""Stage 7: what has happened in court. Each module fills in its own fields of the facts."""
