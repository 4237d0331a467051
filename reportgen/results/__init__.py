"""What analyses find, in no language and no format."""
