"""TeX formulas as SVG outlines, with MathML beside them."""
