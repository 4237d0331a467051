"""A folder for each kind of analysis, and the statistics that kinds share."""
