title: T
body: |
  See [[nowhere-at-all]].
