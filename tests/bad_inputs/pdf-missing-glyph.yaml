title: T
formats: [pdf]
body: |
  An emoji: 🦉
