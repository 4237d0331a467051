# Run from the repository's root.
table_of <- function(data, options) {
  d <- read.csv(sprintf("tests/datasets/%s.csv", data), na.strings = "")
  if (!is.null(options$filter)) d <- subset(d, eval(str2lang(options$filter), d))
  xtabs(reformulate(c(options$variables, options$paired), options$weights), d)
}
independent <- function(data, ...) {
  options <- list(...)
  counts <- table_of(data, options)
  test <- suppressWarnings(chisq.test(counts, correct = FALSE))
  v <- effectsize::cramers_v(counts, adjust = FALSE, alternative = "two.sided")
  # effectsize's optimiser is good to about 1e-4, so its limits are refined.
  scale <- sum(counts) * (min(dim(counts)) - 1)
  limit <- function(rough, below) {
    excess <- function(v) pchisq(test$statistic, test$parameter, v^2 * scale) - below
    if (rough > 0) uniroot(excess, rough + c(-1e-3, 1e-3), tol = 1e-12)$root else 0
  }
  values <- list(
    n = sum(counts), statistic = test$statistic[[1]], df = test$parameter[[1]], test.p = test$p.value,
    estimate = v[[1]], lower = limit(v$CI_low, 0.975), upper = limit(v$CI_high, 0.025),
    min_expected = min(test$expected)
  )
  corner <- sprintf("cells.%s.%s.", rownames(counts)[2], colnames(counts)[1])
  values[paste0(corner, c("n", "percent", "residual"))] <-
    c(counts[2, 1], prop.table(counts, 1)[2, 1], test$stdres[2, 1])
  if (mean(test$expected < 5) > 0.2 || !is.null(options$alternative)) {
    values$p <- fisher.test(counts, alternative = c(options$alternative, "two.sided")[1])$p.value
  }
  if (length(counts) == 4 && all(counts > 0)) {
    values[paste0("odds_ratio", c("", "_ci.lower", "_ci.upper"))] <-
      unlist(effectsize::oddsratio(counts))[-2]
  }
  list(data = data, options = options, values = values)
}
paired <- function(data, ...) {
  options <- list(...)
  counts <- table_of(data, options)
  g <- effectsize::cohens_g(counts)
  values <- list(n = sum(counts), estimate = g[[1]], lower = g$CI_low, upper = g$CI_high)
  changed <- counts[1, 2] + counts[2, 1]
  if (length(counts) == 4 && changed < 25) {
    values$p <- binom.test(counts[1, 2], changed)$p.value
  } else {
    values[c("statistic", "df", "p")] <- unlist(mcnemar.test(counts)[1:3])
  }
  if (length(counts) > 4) values[c("lower", "upper")] <- NULL
  list(data = data, options = options, values = values)
}
jsonlite::write_json(list(cases = list(
  independent("titanic", variables = c("passengerClass", "survived")),
  independent("haireyecolor", variables = c("Hair", "Eye"), weights = "Freq"),
  independent("survey", variables = c("Smoke", "Exer")),  # gaps and small counts
  independent("mtcars", variables = c("cyl", "carb")),
  independent("birthwt", variables = c("ht", "low")),
  independent("birthwt", variables = c("smoke", "low"), alternative = "greater"),
  paired("mroz", paired = c("wc", "hc")),
  paired("mtcars", paired = c("vs", "am")),
  paired("occupationalstatus", paired = c("origin", "destination"), weights = "Freq")
)), "tests/analyses/reference/crosstab.json", digits = I(10), auto_unbox = TRUE)
