"""One reader for each family of files. Each imports its own library."""
