"""The law of jurisdiction, removal and venue, as pure functions from Facts to a Finding."""
