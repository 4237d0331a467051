"""Analysis of variance: one-way, factorial, with covariates, and with repeated measures."""
