title: T
body: |
  {% include "/etc/hostname" %}
