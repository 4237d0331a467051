# Run from the repository's root.
case <- function(data, items, reverse = NULL, range = NULL) {
  x <- na.omit(read.csv(sprintf("tests/datasets/%s.csv", data))[items])
  x[reverse] <- sum(range) - x[reverse]
  fit <- suppressWarnings(psych::alpha(x, max = 100))
  common <- factanal(x, 1)
  shared <- sum(common$loadings * sapply(x, sd))^2
  values <- list(
    n = nrow(x), alpha = fit$total$raw_alpha, alpha_standardized = fit$total$std.alpha,
    lower = fit$feldt$lower.ci[[1]], upper = fit$feldt$upper.ci[[1]], mean_r = fit$total$average_r,
    omega = shared / (shared + sum(common$uniquenesses * sapply(x, var)))
  )
  values[sprintf("items.%s.item_rest", items)] <- fit$item.stats$r.drop
  values[sprintf("items.%s.alpha_if_dropped", items)] <- fit$alpha.drop$raw_alpha
  values[sprintf("items.%s.mean", items)] <- fit$item.stats$mean
  options <- Filter(length, list(items = items, reverse = reverse, range = range))
  list(data = data, options = options, values = values)
}
jsonlite::write_json(list(cases = list(
  case("attitude", c("rating", "complaints", "privileges", "learning", "raises")),
  case("bfi300", paste0("C", 1:5), c("C4", "C5"), c(1, 6)),
  case("bfi300", paste0("A", 1:5))  # A1 is left unreversed
)), "tests/analyses/reference/reliability.json", digits = I(10), auto_unbox = TRUE)
