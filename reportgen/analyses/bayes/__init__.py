"""Bayesian regression, with the default priors of brms."""
