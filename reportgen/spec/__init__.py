"""The spec: YAML with line and column, checked against a schema."""
