"""Time and peak memory of a Bayesian page on 50,000 rows, LOO included: python bayes_rows.py"""

import sys
import tempfile
from pathlib import Path

from harness import cold, compile_bytecode

ROWS = 50_000
LIMIT_MB = 2000
OUTCOMES = {
    "gaussian": "rnorm(n, 0.5 * a - 0.4 * b)",
    "student": "0.5 * a - 0.4 * b + rnorm(n) / sqrt(rexp(n) + 0.1)",
    "bernoulli": "rbinom(n, 1, plogis(0.5 * a - 0.4 * b))",
    "poisson": "rpois(n, exp(0.5 * a - 0.4 * b))",
    "negbinomial": "rpois(n, exp(0.5 * a - 0.4 * b) * rexp(n))",
}
SPEC = """\
title: Many rows
data:
  simulate:
    seed: 1
    n: {rows}
    columns:
      a: rnorm(n)
      b: rnorm(n)
      y: {outcome}
analyses:
  model: {{kind: bayes, family: {family}, formula: y ~ a * b, draws: 10000}}
"""


def main() -> None:
    compile_bytecode()
    peaks = []
    with tempfile.TemporaryDirectory() as temporary:
        spec = Path(temporary, "rows.yaml")
        for family in sys.argv[1:] or OUTCOMES:
            spec.write_text(SPEC.format(rows=ROWS, family=family, outcome=OUTCOMES[family]))
            cost = cold(spec.parent, "build", spec)
            print(f"{family}, {ROWS:,} rows, 10,000 draws: {cost}", flush=True)
            peaks.append(cost.megabytes)
    if max(peaks) > LIMIT_MB:
        sys.exit(f"over the limit of {LIMIT_MB} MB")


if __name__ == "__main__":
    main()
