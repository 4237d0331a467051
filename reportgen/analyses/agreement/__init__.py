"""Agreement between raters: kappa and the intraclass correlation."""
