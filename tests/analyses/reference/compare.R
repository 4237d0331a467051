# Writes compare.json. Run from this folder.
titanic <- na.omit(read.csv("../../datasets/titanic.csv"))
cars <- read.csv("../../datasets/mtcars.csv")
criteria <- function(fit) list(log_likelihood = c(logLik(fit)), aic = AIC(fit), bic = BIC(fit))

small <- lm(mpg ~ wt, cars)
large <- lm(mpg ~ poly(wt, 2) + factor(cyl), cars)
f <- anova(small, large)
# A log-normal density has the Jacobian in it already.
logged <- lm(log(mpg) ~ wt, cars)
lognormal <- sum(dlnorm(cars$mpg, fitted(logged), sqrt(mean(resid(logged)^2)), log = TRUE))
linear <- list(
  models = list(small = criteria(small), large = criteria(large),
                logged = list(log_likelihood = lognormal, aic = 6 - 2 * lognormal)),
  steps = list(large = list(
    test = list(statistic = f$F[2], df1 = f$Df[2], df2 = f$Res.Df[2], p = f$`Pr(>F)`[2]),
    r2_change = summary(large)$r.squared - summary(small)$r.squared
  ))
)

small <- glm(survived == "yes" ~ sex, binomial, titanic)
large <- glm(survived == "yes" ~ sex + age, binomial, titanic)
lr <- anova(small, large, test = "LRT")
logistic <- list(
  n = nrow(titanic), models = list(small = criteria(small), large = criteria(large)),
  steps = list(large = list(test = list(statistic = lr$Deviance[2], df = 1, p = lr$`Pr(>Chi)`[2])))
)
jsonlite::write_json(list(linear = linear, logistic = logistic), "compare.json",
                     auto_unbox = TRUE, digits = I(12))
