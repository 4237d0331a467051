"""Ordinal logistic regression, with proportional odds."""
