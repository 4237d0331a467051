# Writes logistic.json. Run it from this folder.
read <- function(name) read.csv(file.path("../../datasets", paste0(name, ".csv")), na.strings = "")
by_row <- function(table) {
  rownames(table)[rownames(table) == "(Intercept)"] <- "Intercept"
  lapply(split(as.data.frame(table), factor(rownames(table), rownames(table))), as.list)
}

ordinary <- function(formula, d, new = NULL, level = 0.95) {
  fit <- glm(formula, binomial, d)
  y <- fit$y
  p <- round(fitted(fit), 12)
  null <- glm(y ~ 1, binomial)
  test <- anova(null, glm(y ~ model.matrix(fit) - 1, binomial), test = "LRT")
  table <- cbind(coef(summary(fit)), confint.default(fit, level = level), exp(coef(fit)))
  colnames(table) <- c("estimate", "se", "statistic", "p", "lower", "upper", "odds_ratio")
  auc <- pROC::ci.auc(y, p, conf.level = level, direction = "<", quiet = TRUE)
  groups <- cut(p, unique(quantile(p, 0:10 / 10)), include.lowest = TRUE)
  observed <- xtabs(cbind(1 - y, y) ~ groups)
  expected <- xtabs(cbind(1 - p, p) ~ groups)
  cox_snell <- 1 - exp((fit$deviance - fit$null.deviance) / length(y))
  result <- list(
    n = nobs(fit), n_dropped = nrow(d) - nobs(fit), events = sum(y), coefficients = by_row(table),
    log_likelihood = c(logLik(fit)), null_log_likelihood = c(logLik(null)),
    aic = AIC(fit), bic = BIC(fit),
    lr_test = list(statistic = test$Deviance[2], df = test$Df[2], p = test$`Pr(>Chi)`[2]),
    r2 = list(
      mcfadden = 1 - fit$deviance / fit$null.deviance, cox_snell = cox_snell,
      nagelkerke = cox_snell / (1 - exp(-fit$null.deviance / length(y))),
      tjur = unname(diff(tapply(p, y, mean)))
    ),
    vif = as.list(as.matrix(suppressMessages(car::vif(fit)))[, 1]),
    auc = auc[2], auc_ci = list(lower = auc[1], upper = auc[3]),
    hosmer_lemeshow = list(statistic = sum((observed - expected)^2 / expected), df = nlevels(groups) - 2),
    classification = list(accuracy = mean((p >= 0.5) == y), sensitivity = mean(p[y == 1] >= 0.5))
  )
  if (!is.null(new)) {
    logit <- predict(fit, new, se.fit = TRUE)
    result$predictions <- list(case = list(
      estimate = unname(plogis(logit$fit)), lower = unname(plogis(logit$fit - qnorm(0.975) * logit$se.fit))
    ))
  }
  result
}

penalised <- function(formula, d) {
  fit <- logistf::logistf(
    formula, d,
    control = logistf::logistf.control(maxit = 5000, lconv = 1e-11, gconv = 1e-11, xconv = 1e-11),
    plcontrol = logistf::logistpl.control(maxit = 5000, lconv = 1e-11, xconv = 1e-11)
  )
  table <- cbind(
    estimate = coef(fit), se = sqrt(diag(vcov(fit))), lower = fit$ci.lower, upper = fit$ci.upper, p = fit$prob
  )
  list(coefficients = by_row(table), lr_test = list(statistic = 2 * unname(fit$loglik[1] - fit$loglik[2])))
}

birthwt <- transform(read("birthwt"), race = relevel(factor(race), "white"))
results <- list(
  birthwt = ordinary(low ~ age + log(lwt) + race * smoke, birthwt),
  titanic = ordinary(
    survived == "yes" ~ scale(age) * sex + sex * passengerClass, read("titanic"),
    data.frame(age = 30, sex = "male", passengerClass = "2nd")
  ),
  mroz = ordinary(lfp == "no" ~ poly(age, 2) + wc + wc:inc + I(k5 > 0), read("mroz"), level = 0.9),
  sex2 = penalised(case ~ age + oc + vic + vicl + vis + dia, read("sex2")),
  mtcars = penalised(am ~ factor(gear), read("mtcars"))
)
jsonlite::write_json(results, "logistic.json", auto_unbox = TRUE, digits = 12, pretty = TRUE)
