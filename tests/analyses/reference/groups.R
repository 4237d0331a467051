# Writes groups.json: for each case, its data, its keys and R's numbers, nested as the values are.
# Run it from this folder.
suppressMessages(library(effectsize))
read <- function(name) read.csv(sprintf("../../datasets/%s.csv", name), na.strings = "")
cases <- list()
add <- function(name, data, keys, values) cases[[name]] <<- list(data = data, keys = keys, values = values)
bounds <- function(size) list(lower = size$CI_low, upper = size$CI_high)
shapiro <- function(x) with(shapiro.test(x), list(statistic = statistic[[1]], p = p.value))
tested <- function(test) c(list(statistic = test$statistic[[1]], p = test$p.value), df = test$parameter[[1]])
quartiles <- function(x) list(q1 = quantile(x)[[2]], median = median(x), q3 = quantile(x)[[4]])
levene <- function(y, g) {
  test <- car::leveneTest(y, factor(g))
  list(statistic = test[1, 2], df1 = test[1, 1], df2 = test[2, 1], p = test[1, 3])
}
biserial <- function(...) { size <- rank_biserial(...); list(r = size[[1]], r_ci = bounds(size)) }
# R gives no z, but its one-sided approximate p value has it.
z_of <- function(..., side) {
  p <- sapply(c("less", "greater"), function(a) wilcox.test(..., exact = FALSE, alternative = a)$p.value)
  if (side == "two.sided") side <- names(which.min(p))
  qnorm(p[[side]], lower.tail = side == "less")
}

t_values <- function(..., side = "two.sided", level = 0.95, equal = FALSE, sizes = list(...)) {
  test <- t.test(..., alternative = side, var.equal = equal)
  ci <- t.test(..., conf.level = level, var.equal = equal)$conf.int
  d <- do.call(cohens_d, c(sizes, ci = level, pooled_sd = equal))
  g <- do.call(hedges_g, c(sizes, ci = level, pooled_sd = equal))
  c(tested(test), list(se = test$stderr, lower = ci[1], upper = ci[2], d = d[[1]], g = g[[1]],
                       d_ci = bounds(d), g_ci = bounds(g)))
}
two_means <- function(y, g, ...) {
  s <- na.omit(data.frame(y, g)); x <- split(s$y, s$g)
  groups <- lapply(x, function(v) list(n = length(v), mean = mean(v), sd = sd(v), normality = shapiro(v)))
  c(t_values(x[[1]], x[[2]], ...), list(n = nrow(s), levene = levene(s$y, s$g), groups = groups))
}
two_ranks <- function(y, g, side = "two.sided") {
  s <- na.omit(data.frame(y, g)); x <- split(s$y, s$g)
  test <- suppressWarnings(wilcox.test(x[[1]], x[[2]], alternative = side))
  c(tested(test), z = z_of(x[[1]], x[[2]], side = side), biserial(x[[1]], x[[2]]),
    list(groups = lapply(x, quartiles)))
}
signed <- function(x, y, side = "two.sided") {
  test <- suppressWarnings(wilcox.test(x, y, paired = TRUE, alternative = side))
  c(tested(test), z = z_of(x, y, paired = TRUE, side = side), biserial(na.omit((x - y)[x != y])))
}
corrected <- function(results, method) {
  p <- p.adjust(sapply(results, `[[`, "p"), method)
  Map(function(values, p) c(values, p_adjusted = p), results, p)
}
pairs_of <- function(names, method, compare) {
  pairs <- combn(names, 2, simplify = FALSE)
  results <- lapply(pairs, function(pair) compare(pair[1], pair[2]))
  corrected(setNames(results, sapply(pairs, paste, collapse = " - ")), method)
}
several <- function(y, g, method = "holm") {
  s <- na.omit(data.frame(y, g)); n <- nrow(s); ties <- table(s$y)
  ranks <- split(rank(s$y), s$g)
  variance <- n * (n + 1) / 12 - sum(ties^3 - ties) / (12 * (n - 1))  # Dunn (1964), with ties
  dunn <- function(a, b) {
    z <- (mean(ranks[[a]]) - mean(ranks[[b]])) / sqrt(variance * sum(1 / lengths(ranks[c(a, b)])))
    list(z = z, p = 2 * pnorm(-abs(z)), r = rank_biserial(ranks[[a]], ranks[[b]], ci = NULL)[[1]])
  }
  c(tested(kruskal.test(y ~ g, s)), epsilon2 = rank_epsilon_squared(y ~ g, data = s, ci = NULL)[[1]],
    list(groups = lapply(ranks, function(r) list(mean_rank = mean(r))), pairs = pairs_of(names(ranks), method, dunn)))
}
repeated <- function(d, method = "holm") {
  m <- as.matrix(na.omit(d))
  c(tested(friedman.test(m)), n = nrow(m), w = suppressWarnings(kendalls_w(m, ci = NULL, verbose = FALSE))[[1]],
    list(pairs = pairs_of(colnames(m), method, function(a, b) signed(m[, a], m[, b])[c("z", "p", "r")])))
}
described <- function(x) {
  if (is.character(x)) return(list(levels = lapply(c(table(x)), function(n) list(n = n, share = n / sum(!is.na(x))))))
  found <- psych::describe(x, type = 2)
  c(as.list(found[c("n", "mean", "sd", "min", "max")]), skewness = found$skew, kurtosis = found$kurtosis,
    n_missing = sum(is.na(x)), quartiles(na.omit(x)), list(normality = shapiro(x)))
}

cars <- read("mtcars"); survey <- read("survey"); savings <- read("lifecyclesavings")
obrien <- read("obrien_kaiser"); items <- read("bfi300")
known <- survey[!is.na(survey$Sex), ]
measures <- c("Pulse", "Height", "Age")

add("describe_cars", "mtcars", list(kind = "describe", variables = c("mpg", "carb")),
    list(variables = lapply(cars[c("mpg", "carb")], described)))
add("describe_by", "survey", list(kind = "describe", variables = c("Pulse", "Smoke"), by = "Sex"),
    list(n = nrow(known), variables = lapply(known[c("Pulse", "Smoke")], function(x)
      c(described(x), list(groups = lapply(split(x, known$Sex), described))))))

add("welch", "mtcars", list(kind = "t_test", formula = "mpg ~ am"), two_means(cars$mpg, cars$am))
add("student", "survey", list(kind = "t_test", formula = "Pulse ~ Sex", equal_variances = TRUE, alternative = "greater", confidence = 0.9),
    two_means(survey$Pulse, survey$Sex, equal = TRUE, side = "greater", level = 0.9))
add("welch_outcomes", "survey", list(kind = "t_test", outcomes = measures, by = "Sex"),
    list(outcomes = corrected(lapply(survey[measures], two_means, survey$Sex), "holm")))
hands <- na.omit(survey[c("Wr.Hnd", "NW.Hnd")])
add("paired", "survey", list(kind = "t_test", paired = names(hands)),
    c(t_values(hands[[1]], hands[[2]], paired = TRUE, sizes = list(hands[[1]] - hands[[2]])),
      list(normality = shapiro(hands[[1]] - hands[[2]]))))
add("one_sample", "mtcars", list(kind = "t_test", formula = "mpg ~ 1", mu = 22.5, alternative = "less"),
    t_values(cars$mpg, mu = 22.5, side = "less"))

few <- cars[!duplicated(cars$qsec) & !duplicated(cars$qsec, fromLast = TRUE), ]
distinct <- "!(qsec %in% c(17.02, 18.9))"
add("mann_whitney_exact", "mtcars", list(kind = "mann_whitney", formula = "qsec ~ am", filter = distinct), two_ranks(few$qsec, few$am))
add("mann_whitney_exact_greater", "mtcars", list(kind = "mann_whitney", formula = "qsec ~ am", filter = distinct, alternative = "greater"),
    two_ranks(few$qsec, few$am, "greater"))
add("mann_whitney_ties", "mtcars", list(kind = "mann_whitney", formula = "carb ~ am", alternative = "less"), two_ranks(cars$carb, cars$am, "less"))
add("mann_whitney_outcomes", "survey", list(kind = "mann_whitney", outcomes = measures, by = "Sex", adjust = "fdr"),
    list(outcomes = corrected(lapply(survey[measures], two_ranks, survey$Sex), "BH")))

add("wilcoxon_ties", "survey", list(kind = "wilcoxon", paired = names(hands)), signed(hands[[1]], hands[[2]]))
add("wilcoxon_zeros", "obrien_kaiser", list(kind = "wilcoxon", paired = c("pre.1", "post.1"), alternative = "less"),
    signed(obrien$pre.1, obrien$post.1, "less"))
young <- subset(savings, pop15 > 45)
add("wilcoxon_exact", "lifecyclesavings", list(kind = "wilcoxon", paired = c("sr", "ddpi"), filter = "pop15 > 45"), signed(young$sr, young$ddpi))
add("wilcoxon_fifty", "lifecyclesavings", list(kind = "wilcoxon", paired = c("sr", "pop75")), signed(savings$sr, savings$pop75))

add("kruskal_cars", "mtcars", list(kind = "kruskal_wallis", formula = "qsec ~ factor(cyl)", adjust = "bonferroni"),
    several(cars$qsec, cars$cyl, "bonferroni"))
add("kruskal_outcomes", "survey", list(kind = "kruskal_wallis", outcomes = measures[1:2], by = "Smoke", adjust = "bonferroni"),
    list(outcomes = corrected(lapply(survey[measures[1:2]], several, survey$Smoke), "bonferroni")))

phases <- c("pre.3", "post.3", "fup.3")
add("friedman_phases", "obrien_kaiser", list(kind = "friedman", repeated = phases), repeated(obrien[phases]))
add("friedman_items", "bfi300", list(kind = "friedman", repeated = "A2..A5", adjust = "fdr"), repeated(items[2:5], "BH"))

# The Shapiro–Wilk test has other formulas at 3, 4, 6 and 12 values.
for (n in c(3:6, 11:12, 5000)) {
  set.seed(n)
  add(paste0("describe_", n), list(simulate = list(seed = n, n = n, columns = list(x = "rnorm(n)"))),
      list(kind = "describe", variables = "x"), list(variables = list(x = list(normality = shapiro(rnorm(n))))))
}

jsonlite::write_json(cases, "groups.json", auto_unbox = TRUE, digits = I(10))
