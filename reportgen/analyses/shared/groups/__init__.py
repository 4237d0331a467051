"""Comparisons of groups or of repeated measurements, on one outcome or on many."""
