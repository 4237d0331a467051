title: T
body: |
  $$x + 1
