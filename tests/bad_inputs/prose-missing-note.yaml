title: T
body: |
  Text.[^a]
