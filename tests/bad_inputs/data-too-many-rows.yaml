title: T
data:
  simulate: {seed: 1, n: 1000000000, columns: {x: rnorm(n)}}
