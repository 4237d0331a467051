title: T
bibliography: absent.bib
