# Writes awkward.json. Run from this folder.
d <- read.csv("../../datasets/survey.csv", na.strings = c("", "NA"))

# In a unit that multinom() can fit, and converted to that of cases/awkward.yaml.
fit <- nnet::multinom(factor(Exer, c("Freq", "None", "Some")) ~ Wr.Hnd, d, reltol = 1e-15, trace = FALSE)
unordered <- list(
  log_likelihood = c(logLik(fit)),
  coefficients = list(None = list(tiny = list(estimate = coef(fit)["None", 2] * 1e7)))
)

f <- anova(lm(Height ~ Pulse, d), lm(Height ~ poly(Pulse, 2, raw = TRUE), d))
steps <- list(steps = list(curve = list(test = list(statistic = f$F[2], df2 = f$Res.Df[2]))))

jsonlite::write_json(list(unordered = unordered, steps = steps), "awkward.json",
                     auto_unbox = TRUE, digits = I(12))
