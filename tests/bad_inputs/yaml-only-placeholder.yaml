title: T
summary: {{ model.n }}
