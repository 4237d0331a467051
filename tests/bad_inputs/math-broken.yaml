title: T
body: |
  Fine: $x$.

  $$\alhpa + 1$$

  and $x^{2$.
