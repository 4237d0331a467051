"""Contingency tables, of independent or paired observations."""
