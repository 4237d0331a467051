title: T
body: |
  As @nagelkerke1990 says.
