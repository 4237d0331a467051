title: Reliability
data:
  file: ../../datasets/bfi300.csv
  scales:
    agreeableness: {items: A1..A5, reverse: A1, range: [1, 6]}
    order: {items: C1..C5, reverse: [C4, C5], range: [1, 6], min_answered: 4}
    short: {items: [E3, E4]}
variables:
  E1: {levels: [1, 2, 3, 4, 5, 6]}
analyses:
  scales: {kind: reliability, scales: all}
  listed: {kind: reliability, items: E1..E5, reverse: [E1], range: [1, 6], confidence: 0.9}
