# Run from the repository's root.
read <- function(data, raters) na.omit(read.csv(sprintf("tests/datasets/%s.csv", data))[raters])
kappa <- function(data, raters, weights) {
  counts <- unclass(table(read(data, raters)))
  fit <- psych::cohen.kappa(counts, w.exp = if (weights == "linear") 1 else 2)
  row <- if (weights == "none") 1 else 2
  values <- as.list(fit$confid[row, ])
  values$n <- sum(counts)
  values$se <- sqrt(c(fit$var.kappa, fit$var.weighted)[row])
  # Under independence, the ordinary standard error is the one that the test uses.
  chance <- outer(rowSums(counts), colSums(counts)) / sum(counts)
  null <- psych::cohen.kappa(chance, w.exp = if (weights == "linear") 1 else 2)
  values$statistic <- values$estimate / sqrt(c(null$var.kappa, null$var.weighted)[row])
  list(data = data, options = list(raters = raters, weights = weights), values = values)
}
icc <- function(data, raters, form, unit) {
  row <- match(form, c("oneway", "agreement", "consistency")) + 3 * (unit == "average")
  fit <- psych::ICC(read(data, raters), lmer = FALSE)$results[row, -1]
  names(fit) <- c("estimate", "test.statistic", "test.df1", "test.df2", "p", "lower", "upper")
  options <- list(raters = raters, method = "icc", form = form, unit = unit)
  list(data = data, options = options, values = as.list(fit))
}
cases <- list(kappa("mroz", c("wc", "hc"), "none"))
for (weights in c("none", "linear", "quadratic")) {
  cases <- c(cases, list(kappa("bfi300", c("A2", "A3"), weights)))
}
for (form in c("oneway", "agreement", "consistency")) {
  cases <- c(cases, list(
    icc("attitude", c("rating", "complaints", "privileges"), form, "single"),
    icc("bfi300", c("A2", "A3", "A4", "A5"), form, "average")
  ))
}
jsonlite::write_json(list(cases = cases), "tests/analyses/reference/agreement.json",
                     digits = I(10), auto_unbox = TRUE)
