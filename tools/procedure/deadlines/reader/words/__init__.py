"""Stage 1: the text as mentions, each with its meanings. Start at `mentions`."""
