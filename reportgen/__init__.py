"""Statistical reports in Polish, Japanese and English from one YAML spec."""

__version__ = "0.1.0"
