"""The Kruskal–Wallis test, with Dunn’s pairwise tests."""
