title: Multinomial regression
data: {file: ../../datasets/womenlf.csv}
variables:
  partic: {reference: not.work}
analyses:
  model:
    kind: multinomial
    formula: partic ~ hincome * children + region
    predict:
      mother: {hincome: 15, children: present, region: Ontario}
      other: {hincome: 10, children: absent, region: Quebec}
