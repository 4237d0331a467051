title: T
summary: {{ model.n }} people
