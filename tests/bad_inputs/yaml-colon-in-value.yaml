title: Results: part one
