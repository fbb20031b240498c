"""What is learned: encoders, the LLM, the summarizer and the classifiers."""
