"""How often search finds the governing authority, and how fast the library is built."""
