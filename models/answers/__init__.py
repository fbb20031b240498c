"""The answer classifier of Sun and Zhou (SemEval-2024 Task 5): its training and its serving."""
