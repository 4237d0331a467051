"""t tests: of two groups, of pairs and of one sample."""
