"""Exploratory factor analysis and principal components."""
