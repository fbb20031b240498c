"""The shared task's files and scorer, the paper's ablation, and the checker's suite."""
