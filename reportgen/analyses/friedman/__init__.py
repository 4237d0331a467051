"""The Friedman test of repeated measurements, with pairwise signed-rank tests."""
