"""Stage 3: what happened to which paper (`story`), and on what day (`timeline`)."""
