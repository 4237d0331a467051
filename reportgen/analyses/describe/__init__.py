"""Descriptive statistics of numeric and categorical variables."""
