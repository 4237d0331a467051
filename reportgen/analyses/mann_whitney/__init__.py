"""The Mann–Whitney test of two groups."""
