"""The law, the study material and the search over them."""
