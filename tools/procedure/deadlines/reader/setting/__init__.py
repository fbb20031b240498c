"""Stage 5: the forum, the parties' status, and the problem's own periods and days off."""
