# Linear regression, moderation and mediation. Run from the repository's root.
read <- function(name) read.csv(sprintf("tests/datasets/%s.csv", name), na.strings = c("", "NA"))
survey <- read("survey")
birthwt <- read("birthwt")
cars <- read("mtcars")

rows <- function(table, names = rownames(table)) {
  keys <- c("estimate", "se", "statistic", "p", "lower", "upper", "at")[seq_len(ncol(table))]
  found <- lapply(seq_len(nrow(table)), function(i) as.list(setNames(unlist(table[i, ]), keys)))
  setNames(found, sub("(Intercept)", "Intercept", names, fixed = TRUE))
}
coefs <- function(fit, V = vcov(fit), level = 0.95) {
  rows(cbind(lmtest::coeftest(fit, V), lmtest::coefci(fit, vcov. = V, level = level)))
}
wald <- function(fit, pattern, V) {
  test <- car::linearHypothesis(fit, diag(nrow(V))[grep(pattern, rownames(V)), ], vcov. = V)
  list(statistic = test$F[2], df1 = test$Df[2], df2 = test$Res.Df[2], p = test$`Pr(>F)`[2])
}

linear <- function(fit, V = vcov(fit), level = 0.95) list(
  n = nobs(fit), n_dropped = length(fit$na.action), coefficients = coefs(fit, V, level),
  r2 = summary(fit)$r.squared, adjusted_r2 = summary(fit)$adj.r.squared,
  f_test = wald(fit, "^[^(]", V), sigma = sigma(fit), aic = AIC(fit), bic = BIC(fit),
  durbin_watson = unname(lmtest::dwtest(fit)$statistic), cooks_distance = max(cooks.distance(fit)),
  breusch_pagan = with(lmtest::bptest(fit), list(statistic = unname(statistic), p = unname(p.value))),
  normality = list(statistic = unname(shapiro.test(resid(fit))$statistic)),
  vif = as.list(as.matrix(suppressMessages(car::vif(fit)))[, 1])
)
fit <- lm(Height ~ Wr.Hnd + Sex + Exer + log(Age), survey)
missing <- linear(fit)
betas <- effectsize::standardize_parameters(fit, method = "basic")$Std_Coefficient
for (i in 2:6) missing$coefficients[[i]]$beta <- betas[i]
case <- data.frame(Wr.Hnd = 19, Sex = "Male", Exer = "None", Age = 20)
mean <- predict(fit, case, interval = "confidence")
one <- predict(fit, case, interval = "prediction")
missing$predictions$case <- list(estimate = mean[1], lower = mean[2], upper = mean[3],
                                 pi = list(lower = one[2], upper = one[3]))
fit <- lm(bwt ~ poly(age, 2) + race * smoke, birthwt)
robust <- linear(fit, car::hccm(fit), 0.9)

moderation <- function(formula, d, x, w, at, names, robust = FALSE) {
  fit <- lm(formula, d)
  V <- if (robust) car::hccm(fit) else vcov(fit)
  trends <- function(at) summary(
    emmeans::emtrends(fit, w, x, at = setNames(list(at), w), vcov. = V, data = model.frame(fit)),
    infer = TRUE
  )
  additive <- lm(update(formula, paste("~ . -", x, ":", w)), model.frame(fit))
  gain <- summary(fit)$r.squared - summary(additive)$r.squared
  found <- list(
    interaction = list(test = wald(fit, ":", V), r2_change = gain, f2 = gain / (1 - summary(fit)$r.squared)),
    slopes = rows(as.data.frame(trends(at))[c(2, 3, 7, 8, 5, 6, if (is.numeric(at)) 1)], names)
  )
  if (is.numeric(at)) {
    # The bounds by search, not by the formula.
    values <- model.frame(fit)[[w]]
    grid <- seq(min(values), max(values), length.out = 50)
    bounds <- sapply(which(diff(trends(grid)$p.value < 0.05) != 0), function(i)
      uniroot(function(at) trends(at)$p.value - 0.05, grid[i + 0:1], tol = 1e-10)$root)
    distinct <- unique(values)
    share <- mean(trends(distinct)$p.value[match(values, distinct)] < 0.05)
    found$johnson_neyman <- c(as.list(setNames(bounds, c("first", "second")[seq_along(bounds)])), share = share)
  }
  found
}
usual <- c("low", "mean", "high")
ages <- na.omit(survey[c("Height", "Wr.Hnd", "Age")])$Age

# Each resample is refitted by lm(), and left out if it has no estimate.
mediation <- function(d, x, m, y, covariates = NULL, seed = 1) {
  d <- na.omit(d[c(x, m, y, covariates)])
  models <- function(d) {
    varying <- Filter(function(name) length(unique(d[[name]])) > 1, covariates)
    fit <- function(outcome, more = NULL) lm(reformulate(c(varying, x, more), outcome), d)
    c(sapply(m, fit, simplify = FALSE), list(direct = fit(y, m), total = fit(y)))
  }
  indirect <- function(d) {
    fits <- models(d)
    ab <- sapply(m, function(name) tail(coef(fits[[name]]), 1)[[1]] * coef(fits$direct)[[name]])
    ab <- c(ab, sum(ab))
    c(ab, ab * (if (length(unique(d[[x]])) > 2) sd(d[[x]]) else 1) / sd(d[[y]]))
  }
  set.seed(seed)
  draws <- na.omit(t(replicate(1000, indirect(d[sample(nrow(d), replace = TRUE), ]))))
  limits <- function(j) setNames(as.list(quantile(draws[, j], c(0.025, 0.975))), c("lower", "upper"))
  k <- length(m) + 1
  effect <- function(j) c(limits(j), list(estimate = indirect(d)[[j]], se = sd(draws[, j]),
                                          beta = indirect(d)[[j + k]], beta_ci = limits(j + k)))
  tables <- lapply(models(d), coefs)
  at <- length(tables$total)
  list(
    n = nrow(d), resamples_dropped = 1000 - nrow(draws), indirect = effect(k),
    direct = tables$direct[[at]], total = tables$total[[at]],
    mediators = sapply(m, simplify = FALSE, function(name)
      list(a = tables[[name]][[at]], b = tables$direct[[name]], indirect = effect(match(name, m))))
  )
}

jsonlite::write_json(list(
  linear = list(survey = missing, birthwt = robust),
  moderation = list(
    mtcars = moderation(mpg ~ hp * wt + qsec, cars, "hp", "wt", mean(cars$wt) + -1:1 * sd(cars$wt), usual),
    birthwt = moderation(bwt ~ race * lwt + age, birthwt, "lwt", "race", c("black", "other", "white"),
                         c("black", "other", "white"), robust = TRUE),
    survey = moderation(Height ~ Wr.Hnd * Age, survey, "Wr.Hnd", "Age",
                        c(min(ages), mean(ages) + 0:1 * sd(ages)), usual)
  ),
  mediation = list(
    survey = mediation(survey, "Sex", c("Wr.Hnd", "Height"), "Pulse", c("Exer", "Age")),
    mtcars = mediation(transform(cars, rare = as.numeric(carb == 8)), "disp", "wt", "mpg", "rare", seed = 181),
    sparse = mediation(transform(cars, rare = as.numeric(carb > 4)), "rare", "hp", "mpg")
  )
), "tests/analyses/reference/linear.json", digits = I(12), auto_unbox = TRUE)
