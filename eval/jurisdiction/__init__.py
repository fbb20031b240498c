"""How often jurisdiction problems get the right answer, a wrong one, or none."""
