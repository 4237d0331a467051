"""The Wilcoxon signed-rank test of pairs."""
