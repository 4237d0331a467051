# Writes power.json. Run it from this folder.
# pwr's own search stops at 1e-4, so its power function is solved here to 1e-11.
library(pwr)
cases <- list()
add <- function(keys, effect, n, power, least = 2.001, largest = 3) {
  solve <- function(f, range) uniroot(function(x) f(x) - 0.8, range, tol = 1e-11)$root
  cases[[length(cases) + 1]] <<- list(
    keys = keys, effect = effect, n = n, power = power(effect, n),
    n_for_80 = solve(function(n) power(effect, n), c(least, 1e5)),
    effect_for_80 = solve(function(e) power(e, n), sign(effect) * c(1e-6, largest))
  )
}
for (side in c("two.sided", "less", "greater")) {
  sign <- if (side == "less") -1 else 1
  keys <- function(test) list(test = test, alternative = side)
  types <- c(t_test = "two.sample", paired_t_test = "paired", one_sample_t_test = "one.sample")
  for (test in names(types)) add(keys(test), sign * 0.5, 12, function(e, n)
    pwr.t.test(n, e, type = types[[test]], alternative = side)$power)
  add(keys("correlation"), sign * 0.3, 25, function(e, n)
    pwr.r.test(n, e, alternative = side)$power, least = 4.001, largest = 0.99)
  add(keys("two_proportions"), sign * 0.3, 40, function(e, n)
    pwr.2p.test(e, n, alternative = side)$power)
  add(keys("one_proportion"), sign * 0.2, 60, function(e, n)
    pwr.p.test(e, n, alternative = side)$power)
}
add(list(test = "anova", groups = 4, alpha = 0.01), 0.25, 20, function(e, n)
  pwr.anova.test(4, n, e, 0.01)$power)
add(list(test = "anova", groups = 3, alpha = 1e-20), 0.25, 500, function(e, n)
  pwr.anova.test(3, n, e, 1e-20)$power, least = 50)
add(list(test = "chi_square", df = 4), 0.3, 100, function(e, n) pwr.chisq.test(e, n, 4)$power)
add(list(test = "regression", predictors = 5), 0.15, 60, function(e, n)
  pwr.f2.test(5, n - 6, e)$power, least = 8)
add(list(test = "regression", predictors = 5, tested = 2), 0.02, 200, function(e, n)
  pwr.f2.test(2, n - 6, e)$power, least = 8)
jsonlite::write_json(cases, "power.json", auto_unbox = TRUE, digits = 11)
