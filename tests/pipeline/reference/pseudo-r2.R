# Prints the figures that test_pseudo_r2.py expects.
set.seed(181)
motywacja <- rnorm(300)
stres <- rnorm(300)
ukonczyl <- rbinom(300, 1, plogis(0.3 + 0.9 * motywacja - 0.6 * stres))
fit <- glm(ukonczyl ~ motywacja + stres, family = binomial)
print(motywacja[1], digits = 17)
print(coef(summary(fit)))
chi2 <- fit$null.deviance - fit$deviance
cox_snell <- 1 - exp(-chi2 / 300)
print(c(
  events = mean(ukonczyl), ll0 = -fit$null.deviance / 2, ll1 = -fit$deviance / 2, chi2 = chi2,
  p = pchisq(chi2, 2, lower.tail = FALSE), cox_snell = cox_snell,
  nagelkerke = cox_snell / (1 - exp(-fit$null.deviance / 300)),
  tjur = diff(tapply(fitted(fit), ukonczyl, mean))
))
