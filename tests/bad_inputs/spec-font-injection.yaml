title: T
style: {font: 'a"; } body { x: url(a)'}
