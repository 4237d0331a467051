"""The steps of the `data` section. Each changes a `Frame`, and records code that does the same."""
