"""Wording, numbers, typography and sorting in each language."""
