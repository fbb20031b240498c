"""Files that students take away."""
