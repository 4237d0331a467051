title: T
body: |
  {{ 1 / 0 }}
