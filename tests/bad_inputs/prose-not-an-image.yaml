title: T
body: |
  ![a](prose-not-an-image.yaml)
