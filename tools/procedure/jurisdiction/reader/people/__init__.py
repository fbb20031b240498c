"""Stage 2: whom each name, role and pronoun means. Start at `mentions`, then `referents`."""
