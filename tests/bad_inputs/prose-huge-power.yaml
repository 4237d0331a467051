title: T
body: |
  {{ 9 ** 99999999 }}
