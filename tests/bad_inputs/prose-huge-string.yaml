title: T
body: |
  {{ "a" * 9999999999 }}
