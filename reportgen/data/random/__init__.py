"""R's random numbers: the same values from the same seed, with R's default generators."""
