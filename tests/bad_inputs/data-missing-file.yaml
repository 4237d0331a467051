title: T
data: {file: absent.csv}
