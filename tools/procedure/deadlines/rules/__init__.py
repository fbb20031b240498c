"""Which period governs, and its count under Rule 6. `decide` is the way in."""
