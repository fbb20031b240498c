"""Stage 3: what is asked, and which way round. Start at `boundaries`, then `meaning`."""
