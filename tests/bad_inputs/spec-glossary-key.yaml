title: T
definition: Words.
