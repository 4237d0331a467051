# Ordinal, multinomial, count and mixed models. Run from the root of the repository.
suppressMessages(library(lmerTest))
read <- function(name) read.csv(sprintf("tests/datasets/%s.csv", name), na.strings = "")
by_row <- function(table, keys) {
  rownames(table) <- sub("(Intercept)", "Intercept", rownames(table), fixed = TRUE)
  lapply(asplit(as.matrix(table), 1), \(row) setNames(as.list(row), keys))
}
wald <- function(table) by_row(table, c("estimate", "se", "statistic", "p"))
likelihood <- function(fit, null) {
  list(
    log_likelihood = c(logLik(fit)), null_log_likelihood = c(logLik(null)),
    aic = AIC(fit), bic = BIC(fit),
    lr_test = list(df = attr(logLik(fit), "df") - attr(logLik(null), "df"))
  )
}

# Brant's statistic as a Wald test on stacked binary models, whose scores give their covariance.
brant <- function(y, X) {
  cuts <- max(y) - 1
  fits <- lapply(1:cuts, \(j) glm(y > j ~ 0 + X, family = binomial, epsilon = 1e-14))
  p <- sapply(fits, fitted)
  meat <- Reduce(`+`, lapply(seq_along(y), function(i) {
    both <- outer(1:cuts, 1:cuts, \(j, k) p[i, pmax(j, k)])
    (both - tcrossprod(p[i, ])) %x% tcrossprod(X[i, ])
  }))
  bread <- as.matrix(Matrix::bdiag(lapply(fits, vcov)))
  L <- cbind(1, -diag(cuts - 1)) %x% diag(ncol(X))[-1, ]
  gaps <- L %*% unlist(lapply(fits, coef))
  list(statistic = c(t(gaps) %*% solve(L %*% bread %*% meat %*% bread %*% t(L), gaps)), df = nrow(L))
}

ordinal <- function(formula, d, with_brant = TRUE, case = NULL) {
  fit <- ordinal::clm(formula, data = d)
  table <- coef(summary(fit))
  found <- c(likelihood(fit, ordinal::clm(fit$y ~ 1)), list(
    n = nobs(fit),
    coefficients = wald(table[names(fit$beta), ]), thresholds = wald(table[names(fit$alpha), ])
  ))
  if (with_brant) found$brant <- brant(as.integer(fit$y), model.matrix(fit)$X)
  if (length(case)) found$predictions$case <- as.list(predict(fit, case)$fit[1, ])
  found
}

multinomial <- function(formula, d) {
  d <- na.omit(d[all.vars(formula)])
  fit_to <- \(f) nnet::multinom(f, d, reltol = 1e-16, maxit = 10000, trace = FALSE, Hess = TRUE)
  fit <- fit_to(formula)
  se <- matrix(sqrt(diag(solve(fit$Hessian))), nrow(coef(fit)), byrow = TRUE)
  equation <- \(j) by_row(cbind(coef(fit)[j, ], se[j, ]), c("estimate", "se"))
  without <- \(term) fit_to(update(formula, paste("~ . -", term)))
  c(likelihood(fit, fit_to(update(formula, ~1))), list(
    n = nrow(d),
    coefficients = setNames(lapply(seq_len(nrow(se)), equation), rownames(coef(fit))),
    terms = lapply(sapply(drop.scope(formula), without, simplify = FALSE), function(smaller) {
      test <- anova(smaller, fit)
      list(statistic = test$`LR stat.`[2], p = test$`Pr(Chi)`[2])
    })
  ))
}

tight <- glm.control(epsilon = 1e-13, maxit = 200)
counts <- function(formula, null, d) {
  fit <- glm(formula, poisson, d, control = tight)
  check <- performance::check_overdispersion(fit)
  c(likelihood(fit, glm(null, poisson, d, control = tight)), list(
    coefficients = wald(coef(summary(fit))), dispersion = check$dispersion_ratio,
    overdispersion = list(statistic = check$chisq_statistic, p = check$p_value)
  ))
}
overdispersed <- function(formula, null, d) {
  fit <- MASS::glm.nb(formula, d, control = tight)
  c(likelihood(fit, MASS::glm.nb(null, d, control = tight)), list(
    coefficients = wald(coef(summary(fit))), theta = fit$theta, theta_se = fit$SE.theta
  ))
}

mixed <- function(formula, d, reml = TRUE, shares = TRUE) {
  fit <- lmer(formula, d, REML = reml, control = lmerControl(optimizer = "bobyqa"))
  found <- list(
    log_likelihood = c(logLik(fit)), aic = AIC(fit), bic = BIC(fit),
    coefficients = by_row(coef(summary(fit)), c("estimate", "se", "df", "statistic", "p")),
    residual = list(sd = sigma(fit))
  )
  parts <- as.data.frame(VarCorr(fit))
  parts$grp <- sub("cask:batch", "batch:cask", sub("\\.1$", "", parts$grp))
  parts$var1 <- sub("(Intercept)", "Intercept", parts$var1, fixed = TRUE)
  for (i in which(parts$grp != "Residual")) {
    row <- parts[i, ]
    if (is.na(row$var2)) {
      found$random[[row$grp]][[row$var1]] <- list(variance = row$vcov)
    } else {
      found$correlations[[row$grp]][[row$var1]] <- setNames(list(row$sdcor), row$var2)
    }
  }
  if (shares) {
    r2 <- performance::r2_nakagawa(fit)
    found$r2 <- list(marginal = r2$R2_marginal, conditional = r2$R2_conditional)
    found$icc <- performance::icc(fit)$ICC_adjusted
  }
  if (length(fixef(fit)) > 2) {
    tests <- drop1(fit)
    tests <- tests[tests$NumDF > 1, c("F value", "DenDF", "Pr(>F)")]
    found$terms <- by_row(tests, c("statistic", "df2", "p"))
  }
  found
}

wine <- transform(read("wine"), rating = factor(rating))
survey <- transform(read("survey"), Exer = factor(Exer, c("None", "Some", "Freq")))
women <- transform(read("womenlf"), partic = relevel(factor(partic), "not.work"))
ships <- subset(read("ships"), service > 0)
chicks <- transform(read("chickweight"), Diet = factor(Diet))
sleep <- read("sleepstudy")

jsonlite::write_json(list(
  ordinal = list(
    wine = ordinal(rating ~ temp + contact, wine, FALSE, data.frame(temp = "warm", contact = "no")),
    survey = ordinal(Exer ~ Sex + Pulse + Fold, survey)
  ),
  multinomial = list(
    womenlf = multinomial(partic ~ hincome + children, women),
    survey = multinomial(Clap ~ Sex * Age + Pulse, survey)
  ),
  poisson = list(
    warpbreaks = counts(breaks ~ wool * tension, breaks ~ 1, read("warpbreaks")),
    ships = counts(
      incidents ~ type + year + offset(log(service)), incidents ~ offset(log(service)), ships
    )
  ),
  negative_binomial = list(
    quine = overdispersed(Days ~ Eth + Sex + Age + Lrn, Days ~ 1, read("quine")),
    ships = overdispersed(
      incidents ~ year + offset(log(service)), incidents ~ offset(log(service)), ships
    )
  ),
  mixed = list(
    slopes = mixed(Reaction ~ Days + (Days | Subject), sleep),
    ml = mixed(Reaction ~ Days + (Days | Subject), sleep, reml = FALSE),
    uncorrelated = mixed(Reaction ~ Days + (Days || Subject), sleep, shares = FALSE),
    crossed = mixed(diameter ~ (1 | plate) + (1 | sample), read("penicillin")),
    nested = mixed(strength ~ (1 | batch / cask), read("pastes")),
    singular = mixed(Yield ~ (1 | Batch), read("dyestuff2"), shares = FALSE),
    dropout = mixed(weight ~ Time * Diet + (Time | Chick), chicks)
  )
), "tests/analyses/reference/models.json", auto_unbox = TRUE, digits = I(9))
