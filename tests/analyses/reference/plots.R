# Run from the repository's root.
birthwt <- read.csv("tests/datasets/birthwt.csv")
titanic <- read.csv("tests/datasets/titanic.csv")

trend <- function(d) {
  new <- data.frame(lwt = seq(min(d$lwt), max(d$lwt), length.out = 41))
  as.data.frame(predict(lm(log(bwt) ~ lwt, d), new, interval = "confidence")[c(1, 21, 41), ])
}
bins <- function(x, breaks) hist(x, breaks, plot = FALSE)[c("mids", "counts")]
automatic <- function(x) pretty(range(x), max(nclass.Sturges(x), min(nclass.FD(x), 40)))
box <- function(x) with(boxplot.stats(x), list(summary = stats, outliers = I(sort(unique(out)))))
age <- titanic$age[!is.na(titanic$age)]
grid <- seq(0, 80, 10)

jsonlite::write_json(list(
  r = cor(birthwt$lwt, log(birthwt$bwt)),
  trends = unname(lapply(split(birthwt, birthwt$smoke), trend)),
  bwt = bins(birthwt$bwt, automatic(birthwt$bwt)),
  age = bins(age, automatic(age)),
  age_by_sex = unname(lapply(split(titanic$age, titanic$sex), bins,
                             seq(min(age), max(age), length.out = 8))),
  boxes = unname(lapply(split(titanic$age, list(titanic$sex, titanic$passengerClass)), box)),
  counts = as.vector(table(titanic$sex, titanic$passengerClass)),
  means = unname(lapply(split(birthwt$bwt, birthwt$race), function(x) c(mean(x), t.test(x)$conf.int))),
  dropped = sum(is.na(titanic$age)),
  density = sapply(grid, function(at) mean(dnorm(at, age, bw.nrd0(age)))),
  curve = dt(c(-4, 0, 2), 3)
), "tests/analyses/reference/plots.json", digits = 10, auto_unbox = TRUE)
