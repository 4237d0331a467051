# Writes draws.json. Run from this folder: Rscript draws.R
# For each expression and seed: the first values, a sum that depends on every value and its
# place, and the next uniform number, which shows that the stream is still in step.

expressions <- c(
  "rnorm(n)", "rnorm(n, 100, 15)", "rnorm(sd = runif(n), n = n, mean = rexp(n))",
  "rnorm(n, c(5, 10, 20), c(1, 0))", "rnorm(n, 3, 0)", "rnorm(c(7, 7, 7))", "rnorm(n / 7)",
  "rnorm(2, 1:5)", "rnorm(n, runif(n) > 0.5)",
  "rlnorm(n)", "rlnorm(n, meanlog = 1.325, sdlog = c(0.28, 0))",
  "runif(n)", "runif(n, -3, 8)", "runif(n, max = c(1, 2, 3), min = 1)",
  "rexp(n)", "rexp(n, rate = 0.3)", "rexp(n, runif(n))", "rexp(40000)",
  "rbinom(n, 1, 0.5)", "rbinom(n, 1, plogis(rnorm(n)))", "rbinom(n, 20, 0.93)",
  "rbinom(n, size = c(0, 5, 80), prob = c(0, 0.4, 1, 0.5))",
  "rbinom(n, 59, 0.5)", "rbinom(n, 60, 0.5)", "rbinom(n, 1000, 0.7)", "rbinom(n, 3001, 0.01)",
  "rbinom(n, 1e8, 0.3)", "rbinom(n, 1e8, 2e-7)", "rbinom(n, rpois(n, 150), runif(n))",
  "rpois(n, 0.1)", "rpois(n, 9.99)", "rpois(n, 10)", "rpois(n, 37.5)", "rpois(n, 1e10)",
  "rpois(n, lambda = c(0, 3, 300))", "rpois(n, exp(rnorm(n, 2)))",
  "sample(n)", "sample(1)", "sample(0)", "sample(10, 3)", "sample(5, 2.9)", "sample(70000, n)",
  "sample(1, n, TRUE)", "sample(256, n, TRUE)", "sample(257, n, TRUE)", "sample(32768, n, TRUE)",
  "sample(32769, n, TRUE)", "sample(1e15, n, TRUE)", "sample(1e7, n)", "sample(10000001, 20000)",
  "sample.int(300, 40000, TRUE)", "sample.int(n)", "sample(rnorm(n))",
  "sample(18:65, replace = TRUE)", "sample(size = rpois(1, 30), x = runif(100))",
  "sample(c('kobieta', 'mężczyzna', '他'), n, replace = TRUE)", "sample(c('a', 'b', 'c', 'd'))",
  "sample(c(TRUE, FALSE), n, TRUE)", "sample(c(1, 2, NA), n, TRUE)",
  "sample(c('a', 'b'), n, TRUE, c(0.5, 0.5))", "sample(1:5, n, TRUE, c(0.1, 0.2, 0.4, 0.2, 0.1))",
  "sample(7, n, TRUE, prob = c(1, 0, 1, 3, 0, 1, 3))", "sample(200, n, TRUE, rep(1, 200))",
  "sample(201, n, TRUE, rep(1, 201))", "sample(1000, n, TRUE, rep(1:5, 200))",
  "sample(400, n, TRUE, rexp(400))", "sample(300, n, TRUE, rep(c(1, 0), 150))",
  "sample(300, prob = rep(1:3, 100))", "sample(300, 1, prob = runif(300))",
  "sample(6, 4, prob = c(1, 0, 2, 2, 0, 5))",
  "replicate(20, mean(rexp(30)))", "replicate(5, sum(replicate(4, max(runif(3)))))",
  "replicate(expr = sum(rpois(rpois(1, 20), 4)), n = 10)", "replicate(5, sample(c('a', 'b'), 1))",
  "runif(n) - runif(n) * runif(n)", "pmax(runif(n), rexp(n))",
  "ifelse(runif(n) < 0.5, rexp(n), rpois(n, 3))", "ifelse(runif(n) < 2, rexp(n), rpois(n, 3))",
  "ifelse(runif(n) > 2, rexp(n), rpois(n, 3))", "ifelse(runif(n) < 0.1, NA, rexp(n))",
  "ifelse(no = runif(n), yes = rexp(n), test = runif(n) < 0.5)",
  "ifelse(c(NA, TRUE), runif(2), rexp(2))", "plogis(scale = rexp(n), q = rnorm(n))",
  "round(digits = rpois(1, 2), x = runif(n))", "rpois(n, 3) %in% sample(5, 2)",
  "replicate(5, cor(rnorm(20), runif(20)))", "log(base = runif(1, 2, 3), x = rexp(n))",
  "rep(times = sample(3), x = runif(3))", "seq(runif(1), runif(1, 2, 3), length.out = sample(9, 1))",
  "scale(scale = runif(1), x = rexp(n))", "quantile(probs = runif(3), x = rexp(n))",
  "cut(breaks = c(0, runif(1), 1), x = runif(n), labels = FALSE)", "runif(n)[sample(n, 5)]",
  "rowSums(cbind(runif(n), rexp(n)))", "runif(n) < runif(n)", "runif(1) < 0.5 && runif(1) < 0.5"
)

n <- 2000
seeds <- c(181, 0, -5, 2147483647)
draw <- function(seed, expression) {
  set.seed(seed)
  x <- as.vector(eval(str2lang(expression)))
  numbers <- if (is.character(x)) vapply(substr(x, 1, 1), utf8ToInt, 0) else as.double(x)
  list(length(x), I(head(x, 2)), sum(abs(numbers) * seq_along(x), na.rm = TRUE), runif(1))
}
json <- function(x) jsonlite::toJSON(x, digits = I(17), auto_unbox = TRUE, na = "null")
lines <- vapply(expressions, \(e) paste0(json(e), ": ", json(lapply(seeds, draw, e))), "")
writeLines(
  c(sprintf('{"n": %d, "seeds": %s, "draws": {', n, json(seeds)), paste(lines, collapse = ",\n"), "}}"),
  "draws.json"
)
