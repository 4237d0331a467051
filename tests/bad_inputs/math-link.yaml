title: T
body: |
  $\href{https://example.org}{x}$
