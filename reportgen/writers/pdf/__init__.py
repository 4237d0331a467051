"""PDF, through WeasyPrint."""
