"""What several kinds of analysis share."""
