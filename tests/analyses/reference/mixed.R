# Run from the root of the repository. Writes mixed.json.
library(lmerTest)
control <- lmerControl(optimizer = "bobyqa", optCtrl = list(rhoend = 1e-10))

reference <- function(data, formula, method = "reml") {
  d <- read.csv(file.path("tests/datasets", paste0(data, ".csv")), na.strings = "")
  if (data == "chickweight") d$Diet <- factor(d$Diet)
  model <- lmer(as.formula(formula), d, REML = method == "reml", control = control)
  table <- coef(summary(model))
  components <- as.data.frame(VarCorr(model))
  variances <- is.na(components$var2)
  expected <- list(
    n = nobs(model), log_likelihood = c(logLik(model)), aic = AIC(model), bic = BIC(model),
    "coefficients.*.estimate" = table[, 1], "coefficients.*.se" = table[, 2],
    "coefficients.*.df" = table[, 3], "coefficients.*.p" = table[, 5],
    "random.*.variance" = components$vcov[variances],
    "correlations.*" = components$sdcor[!variances]
  )
  if (!isSingular(model) && !grepl("||", formula, fixed = TRUE)) {
    r2 <- performance::r2_nakagawa(model)
    expected <- c(expected, list(
      r2.marginal = r2$R2_marginal, r2.conditional = r2$R2_conditional,
      icc = performance::icc(model)$ICC_adjusted
    ))
  }
  if (nrow(table) > 1) {
    tests <- drop1(model)
    expected <- c(expected, list("terms.*.statistic" = tests$`F value`, "terms.*.df2" = tests$DenDF))
  }
  list(data = data, options = list(formula = formula, method = method), expected = expected)
}

jsonlite::write_json(list(
  slopes = reference("sleepstudy", "Reaction ~ Days + (Days | Subject)"),
  ml = reference("sleepstudy", "Reaction ~ Days + (Days | Subject)", "ml"),
  uncorrelated = reference("sleepstudy", "Reaction ~ Days + (Days || Subject)"),
  crossed = reference("penicillin", "diameter ~ 1 + (1 | plate) + (1 | sample)"),
  nested = reference("pastes", "strength ~ 1 + (1 | batch/cask)"),
  singular = reference("dyestuff2", "Yield ~ 1 + (1 | Batch)"),
  dropout = reference("chickweight", "weight ~ Time + Diet + (Time | Chick)"),
  interaction = reference("chickweight", "weight ~ Time * Diet + (Time | Chick)")
), "tests/analyses/reference/mixed.json", auto_unbox = TRUE, digits = I(9), pretty = TRUE)
