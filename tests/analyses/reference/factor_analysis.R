# Run from the repository's root.
case <- function(data, factors, method, rotation) {
  x <- na.omit(read.csv(sprintf("tests/datasets/%s.csv", data)))
  r <- cor(x)
  fit <- if (method == "pca") psych::principal(r, factors, rotate = rotation) else
    psych::fa(r, factors, fm = method, rotate = rotation, min.err = 1e-9, max.iter = 10000)
  values <- list(
    n = nrow(x), kmo = psych::KMO(r)$MSA, bartlett.statistic = psych::cortest.bartlett(r, nrow(x))$chisq,
    eigenvalues.2.observed = eigen(r)$values[2]
  )
  shown <- round(seq(1, ncol(x), length.out = 4))
  for (j in 1:factors) {
    values[sprintf("items.%s.loadings.F%d", names(x)[shown], j)] <- fit$loadings[shown, j]
    values[sprintf("factors.F%d.variance", j)] <- fit$Vaccounted[1, j]
  }
  values[sprintf("items.%s.communality", names(x)[shown])] <- fit$communality[shown]
  if (!is.null(fit$Phi)) values$correlations.F1.F2 <- fit$Phi[1, 2]
  options <- list(items = paste0(names(x)[1], "..", names(x)[ncol(x)]), factors = factors,
                  method = method, rotation = rotation)
  list(data = data, options = options, values = values)
}
cases <- list(case("attitude", 2, "ml", "varimax"), case("attitude", 2, "pca", "promax"),
              case("attitude", 1, "minres", "none"))
for (method in c("minres", "ml", "pa", "pca")) {
  for (rotation in c("none", "varimax", "oblimin", "promax")) {
    cases <- c(cases, list(case("bfi300", 3, method, rotation)))
  }
}
# Parallel analysis the long way, from whole samples.
set.seed(1)
chance <- apply(replicate(5000, eigen(cor(matrix(rnorm(30 * 7), 30)))$values), 1, quantile, 0.95)
jsonlite::write_json(list(cases = cases, chance = chance),
  "tests/analyses/reference/factor_analysis.json", digits = I(8), auto_unbox = TRUE)
