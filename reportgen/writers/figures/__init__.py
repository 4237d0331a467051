"""The one place that draws figures: a Drawing is laid out once, then written as SVG or PNG."""
