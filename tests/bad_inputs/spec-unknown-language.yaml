title: T
languages: [pl, jp]
