"""Power analysis, as the R package pwr does it."""
