"""Xu, Savelka and Ashley (ICAIL 2021): four classifiers, three losses and label projection."""
