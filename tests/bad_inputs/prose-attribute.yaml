title: T
body: |
  {{ "".__class__.__mro__ }}
