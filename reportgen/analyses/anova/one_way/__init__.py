"""One factor: a comparison of groups, like the t test."""
