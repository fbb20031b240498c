"""Stage 2: mentions grouped into clauses. Start at `cutting`."""
