"""How well an essay answer is matched to its rubric."""
