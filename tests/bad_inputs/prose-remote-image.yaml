title: T
body: |
  ![a](https://example.org/a.png)
