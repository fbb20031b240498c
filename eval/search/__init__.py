"""How often search finds the governing authority."""
