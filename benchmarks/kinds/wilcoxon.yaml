title: Wilcoxon tests
data:
  simulate:
    seed: 1
    n: 300
    columns:
      two: sample(c("women", "men"), n, replace = TRUE)
      four: sample(c("north", "east", "south", "west"), n, replace = TRUE)
      a: rnorm(n, 50, 10) + 6 * (four == "east")
      b: a + rnorm(n, 1, 5)
      c: round(b + rexp(n, 0.2))
analyses:
  result: {kind: wilcoxon, paired: [a, b]}
