title: T
body: |
  {% set l = [1,2,3,4,5,6,7,8,9,0] %}
  {% for a in l %}{% for a in l %}{% for a in l %}{% for a in l %}{% for a in l %}{% for a in l %}{% for a in l %}{% for a in l %}
  {% endfor %}{% endfor %}{% endfor %}{% endfor %}{% endfor %}{% endfor %}{% endfor %}{% endfor %}
