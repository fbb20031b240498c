"""Stage 6: each party's domicile, charter or members. Start at `roster`."""
