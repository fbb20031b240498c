"""Jurisdiction and deadline rules as pure functions, and the reader of their facts."""
