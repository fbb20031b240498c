"""From prose to facts, in stages: mentions, clauses, events, dates, the question, the setting."""
