"""Files and pasted text, read into parts and sentences."""
