# Writes anova.json: for each case, its keys and R's numbers, nested as the values are.
# Run it from this folder.
suppressMessages({library(afex); library(emmeans); library(effectsize)})
options(contrasts = c("contr.sum", "contr.poly"))
read <- function(name) read.csv(sprintf("../../datasets/%s.csv", name), na.strings = "",
                                stringsAsFactors = TRUE)
cases <- list()
start <- function(name, data, ...) cases[[name]] <<- list(data = data, keys = list(...))
put <- function(.prefix, ...) {
  columns <- list(...)
  for (name in names(columns)) for (i in seq_along(.prefix)) {
    path <- strsplit(sub("^/", "", paste(.prefix[i], name, sep = "/")), "/")[[1]]
    tree <- Reduce(function(key, x) setNames(list(x), key), c("values", path),
                   rep_len(unname(columns[[name]]), i)[i], right = TRUE)
    cases[[length(cases)]] <<- modifyList(cases[[length(cases)]], tree)
  }
}
put_test <- function(prefix, f, df1, df2, p) put(prefix, statistic = f, df1 = df1, df2 = df2, p = p)
put_limits <- function(prefix, f, df1, df2) {
  limits <- F_to_eta2(f, df1, df2, alternative = "two.sided")
  put(prefix, `ci/lower` = limits$CI_low, `ci/upper` = limits$CI_high)
}
put_pairs <- function(prefix, grid, sd, adjust = "tukey") {
  x <- summary(pairs(grid, adjust = adjust), infer = TRUE)
  put(paste0(prefix, "/", x$contrast), estimate = x$estimate,
      se = x$SE, statistic = x$t.ratio, df = x$df, p = x$p.value, d = x$estimate / sd,
      `ci/lower` = x$lower.CL, `ci/upper` = x$upper.CL)
}
put_means <- function(fit, term) {
  x <- summary(emmeans(fit, term))
  put(paste("means", paste(term, collapse = ":"), do.call(paste, c(x[term], sep = ":")), sep = "/"),
      estimate = x$emmean, se = x$SE, `ci/lower` = x$lower.CL)
}
put_effects <- function(fit) {
  x <- car::Anova(fit, type = 3)
  terms <- attr(terms(fit), "term.labels")
  at <- paste0("effects/", terms)
  put_test(at, x[terms, 3], x[terms, 2], fit$df.residual, x[terms, 4])
  put_limits(at, x[terms, 3], x[terms, 2], fit$df.residual)
  put(at, ss = x[terms, 1], eta2 = suppressMessages(eta_squared(x))[[2]],
      omega2 = suppressMessages(omega_squared(x))[[2]])
  put("", n = nobs(fit), `residual/ss` = deviance(fit))
}

one_way <- function(name, data, formula) {
  start(name, data, formula = deparse(formula))
  fit <- lm(formula, read(data))
  x <- anova(fit)
  put_test("", x[1, 4], x[1, 1], x[2, 1], x[1, 5])
  put_limits("", x[1, 4], x[1, 1], x[2, 1])
  put("", n = nobs(fit), eta2 = summary(fit)$r.squared,
      omega2 = suppressMessages(omega_squared(fit))[[2]])
  put_pairs("pairs", emmeans(fit, all.vars(formula)[2]), sigma(fit))
}
one_way("one_way", "warpbreaks", breaks ~ tension)
one_way("one_way_unbalanced", "survey", Height ~ Exer)

# Games and Howell's comparison is Welch's t, referred to the studentized range.
start("welch", "survey", formula = "Pulse ~ Smoke", equal_variances = FALSE)
s <- na.omit(read("survey")[c("Pulse", "Smoke")])
x <- oneway.test(Pulse ~ Smoke, s)
put_test("", x$statistic, x$parameter[1], x$parameter[2], x$p.value)
for (pair in combn(levels(s$Smoke), 2, simplify = FALSE)) {
  x <- t.test(s$Pulse[s$Smoke == pair[1]], s$Pulse[s$Smoke == pair[2]])
  put(paste0("pairs/", pair[1], " - ", pair[2]), statistic = x$statistic, df = x$parameter,
      p = ptukey(sqrt(2) * abs(x$statistic), 4, x$parameter, lower.tail = FALSE),
      `ci/upper` = -diff(x$estimate) + qtukey(0.95, 4, x$parameter) * x$stderr / sqrt(2))
}

start("factorial", "moore", formula = "conformity ~ fcategory * partner.status")
s <- read("moore")
fit <- lm(conformity ~ fcategory * partner.status, s)
put_effects(fit)
put_means(fit, "fcategory")
put_means(fit, c("fcategory", "partner.status"))
put_pairs("pairs/fcategory", emmeans(fit, "fcategory"), sigma(fit))
for (level in levels(s$partner.status)) {
  grid <- emmeans(fit, "fcategory", at = list(partner.status = level))
  x <- test(pairs(grid), joint = TRUE)
  at <- paste0("simple/fcategory/partner.status/", level)
  put_test(at, qf(x$p.value, x$df1, x$df2, lower.tail = FALSE), x$df1, x$df2, x$p.value)
  put_pairs(paste0(at, "/pairs"), grid, sigma(fit))
}
x <- car::leveneTest(fit)
put_test("levene", x[1, 2], x[1, 1], x[2, 1], x[1, 3])
put("normality", statistic = shapiro.test(resid(fit))$statistic)

start("three_way", "survey", formula = "Pulse ~ Sex * Exer * M.I")
fit <- lm(Pulse ~ Sex * Exer * M.I, read("survey"))
put_effects(fit)
put_means(fit, c("Sex", "M.I"))

start("ancova", "survey", formula = "Height ~ Sex + Exer + Wr.Hnd + Age")
fit <- lm(Height ~ Sex + Exer + Wr.Hnd + Age, read("survey"))
put_effects(fit)
put_means(fit, "Exer")
put_pairs("pairs/Exer", emmeans(fit, "Exer"), sigma(fit))
put("effects/Age", estimate = coef(fit)["Age"])
x <- anova(fit, update(fit, . ~ (Sex + Exer) * (Wr.Hnd + Age)))
put_test("slopes", x$F[2], x$Df[2], x$Res.Df[2], x$`Pr(>F)`[2])

repeated <- function(name, data, columns, between = NULL) {
  start(name, data, repeated = columns, between = as.list(between))
  wide <- na.omit(read(data)[c(columns, between)])
  long <- reshape(wide, columns, "y", "measurement", times = columns, direction = "long")
  long$measurement <- factor(long$measurement, columns)
  fit <- suppressMessages(aov_ez("id", "y", long, between, within = "measurement"))
  x <- suppressWarnings(anova(fit, es = c("pes", "ges")))
  at <- paste0("effects/", rownames(x))
  put_test(at, x$F, x$`num Df`, x$`den Df`, x$`Pr(>F)`)
  put_limits(at, x$F, x$`num Df`, x$`den Df`)
  put(at, eta2 = x$pes, eta2_generalized = x$ges)
  if (length(columns) > 2) {
    x <- suppressWarnings(summary(fit))
    put("sphericity", w = x$sphericity.tests[1, 1], p = x$sphericity.tests[1, 2],
        epsilon = x$pval.adjustments[1, 1])
  }
  put("", n = nrow(wide))
  sd <- sqrt(mean(sigma(fit$lm)^2))
  put_means(fit, c(between[1], "measurement"))
  put_pairs("pairs/measurement", emmeans(fit, "measurement"), sd, "holm")
  if (length(between)) put_pairs(paste0("pairs/", between[1]), emmeans(fit, between[1]), sd)
  wide
}
wide <- repeated("repeated", "obrien_kaiser", paste0("pre.", 1:4))
wide <- repeated("two_between", "obrien_kaiser", paste0("post.", 1:5), c("treatment", "gender"))
wide <- repeated("two_measurements", "survey", c("Wr.Hnd", "NW.Hnd"), "W.Hnd")
wide <- repeated("mixed", "obrien_kaiser", c("pre.1", "post.1", "fup.1"), "treatment")
# Simple effects: the groups at one measurement, and Hotelling's test in one group.
x <- anova(lm(fup.1 ~ treatment, wide))
put_test("simple/treatment/measurement/fup.1", x[1, 4], x[1, 1], x[2, 1], x[1, 5])
wide$treatment <- relevel(wide$treatment, "B")
fit <- lm(cbind(pre.1 - fup.1, post.1 - fup.1) ~ C(treatment, contr.treatment), wide)
h <- car::linearHypothesis(fit, "(Intercept)")
t2 <- h$df.residual * sum(diag(solve(h$SSPE, h$SSPH)))
df2 <- h$df.residual - 1
f <- t2 * df2 / (2 * h$df.residual)
put_test("simple/measurement/treatment/B", f, 2, df2, pf(f, 2, df2, lower.tail = FALSE))

jsonlite::write_json(cases, "anova.json", auto_unbox = TRUE, digits = I(10))
