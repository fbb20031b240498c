"""From a student's question to the authorities that govern it."""
