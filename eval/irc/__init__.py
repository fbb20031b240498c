"""The experiments on issues, reasons and conclusions: corpora, labels, training and scores."""
