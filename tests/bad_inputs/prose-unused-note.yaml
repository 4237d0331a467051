title: T
body: |
  Text.

  [^a]: Lost.
