"""What regression models share."""
