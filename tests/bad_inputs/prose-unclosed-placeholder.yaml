title: T
body: |
  One {{ model.n and two.
