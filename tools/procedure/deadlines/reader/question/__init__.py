"""Stage 4: the task whose deadline is asked. Start at `asks`, then `task`."""
