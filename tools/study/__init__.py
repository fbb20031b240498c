"""Practice and essays: what a student has tried, and what should come next."""
