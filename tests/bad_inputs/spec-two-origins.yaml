title: T
data: {file: a.csv, rows: [{x: 1}]}
