"""The keys of `kind: negative_binomial`: those of `poisson`."""

from reportgen.analyses.poisson.options import Options as Options
