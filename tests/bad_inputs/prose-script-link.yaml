title: T
body: |
  [a](javascript:alert(1))
