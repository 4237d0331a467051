title: T
body: |
  {% if 1 > 0 %} yes
