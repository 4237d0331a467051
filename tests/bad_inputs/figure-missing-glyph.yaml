title: T
data: {rows: [{x: 1}, {x: 2}, {x: 4}]}
figures:
  f: {kind: histogram, x: x, x_label: ก}
body: '{{ figures.f }}'
