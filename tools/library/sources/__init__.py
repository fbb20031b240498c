"""The public law and the open textbook: where they are pinned, and how each is read."""
