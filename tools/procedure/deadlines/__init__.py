"""Deadlines: typed facts, the periods, the count, and the reader that fills the facts."""
