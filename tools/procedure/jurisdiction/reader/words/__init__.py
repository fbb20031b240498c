"""Stage 1: the text as sentences of tagged tokens. Start at `sentences`."""
