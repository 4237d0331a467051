# Writes diagnostics.json: the posterior and loo packages on fixed numbers. Run from this folder.
# The numbers come from formulas that test_diagnostics.py repeats, so they needn't be stored.
noise <- function(count) qnorm((seq_len(count)^2 * 7919) %% 100003 / 100003)

chains <- function(length, memory, shift = 0, stretch = 1, digits = 12) {
  x <- apply(matrix(noise(4 * length), length), 2, stats::filter, memory, "recursive")
  x[, 1] <- x[, 1] * stretch + shift
  round(x, digits)
}
sets <- list(
  independent = chains(500, 0), slow = chains(501, 0.9), antithetic = chains(500, -0.4),
  shifted = chains(500, 0.3, shift = 1), stretched = chains(500, 0.3, stretch = 3),
  tied = chains(500, 0.5, digits = 1), skewed = exp(2 * chains(500, 0.5))
)
convergence <- lapply(sets, function(x) list(
  rhat = posterior::rhat(x), ess_bulk = posterior::ess_bulk(x),
  ess_tail = posterior::ess_tail(x), mcse = posterior::mcse_mean(x)
))

y <- c(-1.2, -0.4, 0, 0.3, 0.9, 2.5, 4, 7)
psis <- lapply(c(all = 1, half = 0.5), function(efficiency) {
  z <- matrix(noise(4000), 2000)
  log_lik <- sapply(y, dnorm, mean = 0.4 * z[, 1], sd = exp(0.2 * z[, 2]), log = TRUE)
  fit <- suppressWarnings(loo::loo(log_lik, r_eff = efficiency, save_psis = TRUE))
  means <- suppressWarnings(loo::E_loo(matrix(z[, 1], 2000, 8), fit$psis_object))$value
  c(as.list(as.data.frame(fit$pointwise)), list(se = fit$estimates[1, 2], means = means))
})
jsonlite::write_json(list(convergence = convergence, psis = psis), "diagnostics.json",
                     auto_unbox = TRUE, digits = I(12))
