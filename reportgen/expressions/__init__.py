"""R's expressions and model formulas: parsed once, then evaluated or printed as code."""
