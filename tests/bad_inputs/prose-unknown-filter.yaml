title: T
body: |
  {{ 1 | digit(2) }}
