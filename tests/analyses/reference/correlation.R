# Run from the repository's root.
case <- function(data, a, b, method, alternative = "two.sided", rows = NULL) {
  d <- read.csv(sprintf("tests/datasets/%s.csv", data))
  if (!is.null(rows)) d <- subset(d, eval(str2lang(rows), d))
  d <- na.omit(d[c(a, b)])
  test <- suppressWarnings(
    cor.test(d[[a]], d[[b]], method = method, alternative = alternative, conf.level = 0.9)
  )
  values <- list(n = nrow(d), estimate = test$estimate[[1]], p = test$p.value)
  if (method == "pearson") {
    values <- c(values, statistic = test$statistic[[1]], lower = test$conf.int[1], upper = test$conf.int[2])
  } else if (alternative == "two.sided") {
    variance <- if (method == "spearman") 1.06 / (nrow(d) - 3) else 0.437 / (nrow(d) - 4)
    bounds <- tanh(atanh(values$estimate) + qnorm(c(0.05, 0.95)) * sqrt(variance))
    values <- c(values, lower = bounds[1], upper = bounds[2])
  }
  options <- list(variables = c(a, b), method = method, alternative = alternative, confidence = 0.9)
  list(data = data, options = c(options, filter = rows), values = values)
}
cases <- list()
for (method in c("pearson", "spearman", "kendall")) {
  cases <- c(cases, list(
    case("survey", "Height", "Pulse", method),  # ties and gaps
    case("mtcars", "mpg", "wt", method, "less"),
    case("lifecyclesavings", "pop15", "dpi", method),  # no ties, 50 rows
    case("lifecyclesavings", "pop15", "dpi", method, rows = "sr > 13.5"),  # 9 rows or fewer
    case("lifecyclesavings", "pop15", "dpi", method, "greater", "dpi < 400"),
    case("lifecyclesavings", "pop15", "dpi", method, "less", "dpi > 700")
  ))
}
bfi <- read.csv("tests/datasets/bfi300.csv")[c("A1", "A2", "C1", "E1")]
tests <- psych::corr.test(bfi, adjust = "none")
below <- lower.tri(tests$r)
jsonlite::write_json(list(cases = cases, matrix = list(
  n = tests$n[below], estimate = tests$r[below], p = tests$p[below],
  p_adjusted = p.adjust(tests$p[below], "holm")
)), "tests/analyses/reference/correlation.json", digits = I(10), auto_unbox = TRUE)
