"""Correlations by Pearson, Spearman and Kendall."""
