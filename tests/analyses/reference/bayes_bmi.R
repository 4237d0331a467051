# The models behind bayes_bmi.json, which brms 2.23 gave with 4 chains and 10,000 draws.
# A new run writes the same keys, with other Monte Carlo errors. Run from this folder.
library(brms)
set.seed(839)
n <- 839
d <- data.frame(LAB = rlnorm(n, 1.325, 0.28))
d$LDL <- rnorm(n, 60 + 15.3 * d$LAB, 26)
d$BMI <- rlnorm(n, 2.995 + 0.021 * d$LAB + 0.0004 * d$LDL, 0.143)
d[c("sBMI", "sLAB", "sLDL")] <- scale(d[c("BMI", "LAB", "LDL")])
d$LDL_half <- ifelse(d$LDL > median(d$LDL), "High", "Low")
formulas <- c(
  m1 = "BMI ~ LAB", m2 = "BMI ~ LAB + LDL", m2s = "sBMI ~ sLAB + sLDL", m3 = "BMI ~ LAB * LDL",
  m3c = "BMI ~ LAB * LDL_half", mlog = "log(BMI) ~ LAB", mloglog = "log(BMI) ~ log(LAB)"
)
results <- elpd <- list()
for (name in names(formulas)) {
  fit <- brm(as.formula(formulas[[name]]), d, iter = 5000, seed = 1, refresh = 0)
  draws <- as_draws_array(fit, variable = "^(b_|sigma)", regex = TRUE)
  terms <- apply(draws, 3, function(x) list(
    mean = mean(x), sd = sd(x), q2.5 = quantile(x, 0.025)[[1]], q97.5 = quantile(x, 0.975)[[1]],
    ess_bulk = round(posterior::ess_bulk(x))
  ))
  priors <- subset(prior_summary(fit), nzchar(prior))
  scores <- loo(fit)
  elpd[[name]] <- scores$pointwise[, "elpd_loo"]
  results[[name]] <- list(
    formula = formulas[[name]], priors = as.list(setNames(priors$prior, priors$class)),
    terms = setNames(terms, sub("^b_", "", names(terms))), bayes_r2 = as.list(bayes_R2(fit)[1, ]),
    loo_r2_median = median(loo_R2(fit, summary = FALSE)), elpd_loo = scores$estimates[1, 1],
    se_elpd_loo = scores$estimates[1, 2], p_loo = scores$estimates[2, 1],
    looic = scores$estimates[3, 1], max_pareto_k = max(scores$diagnostics$pareto_k)
  )
}
difference <- function(terms) list(elpd_diff = sum(terms), se_diff = sqrt(n) * sd(terms))
results$comparisons <- list(
  "m1 - m2" = difference(elpd$m1 - elpd$m2),
  "m1 - mlog (Jacobian)" = difference(elpd$m1 - elpd$mlog + log(d$BMI)),
  "mloglog - mlog" = difference(elpd$mloglog - elpd$mlog),
  mlog_elpd_on_BMI_scale = sum(elpd$mlog - log(d$BMI))
)
jsonlite::write_json(results, "bayes_bmi.json", auto_unbox = TRUE, digits = I(6), pretty = TRUE)
