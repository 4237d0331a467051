title: Mediation
data: {file: ../../datasets/survey.csv}
datasets:
  cars: {file: ../../datasets/mtcars.csv}
analyses:
  simple: {kind: mediation, data: cars, x: cyl, m: wt, y: mpg, resamples: 1000}
  parallel:
    kind: mediation
    x: Sex
    m: [Wr.Hnd, Height / 100, log(Age)]
    y: Pulse
    covariates: Clap
    robust: true
    confidence: 0.9
    resamples: 1000
  sparse: {kind: mediation, data: cars, x: carb > 4, m: hp, y: mpg, resamples: 1000, seed: 7}
