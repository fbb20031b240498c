"""The role of each sentence in an opinion: issue, reason, conclusion or other."""
