# Writes bayes.json: brms's posteriors for each family, on whole data sets and on about ten rows.
# Run from this folder. It compiles eight Stan programs; name cases as arguments to redo only those.
library(brms)

case <- function(family, data, formula, rows = NULL, priors = NULL, brms_priors = NULL) {
  list(family = family, data = data, formula = formula, rows = rows, priors = priors,
       brms_priors = brms_priors)
}
cases <- list(
  gaussian = case("gaussian", "mtcars", "mpg ~ wt * hp"),
  gaussian_small = case("gaussian", "mtcars", "mpg ~ wt + hp", 1:10),
  student = case("student", "birthwt", "bwt ~ lwt + smoke + race"),
  student_small = case("student", "mtcars", "hp ~ wt", 22:32),
  bernoulli = case("bernoulli", "birthwt", "low ~ lwt + smoke + race"),
  bernoulli_small = case("bernoulli", "mtcars", "am ~ mpg", 1:12),
  poisson = case("poisson", "warpbreaks", "breaks ~ wool + tension"),
  poisson_small = case("poisson", "birthwt", "ftv ~ age", 1:10),
  negbinomial = case("negbinomial", "warpbreaks", "breaks ~ wool + tension"),
  negbinomial_small = case("negbinomial", "warpbreaks", "breaks ~ wool", c(1:5, 28:32)),
  own_priors = case(
    "gaussian", "mtcars", "mpg ~ wt + qsec", 1:10,
    list(b = "normal(0, 0.5)", wt = "cauchy(-1, 0.5)", Intercept = "student_t(5, 18, 1)",
         sigma = "exponential(1)"),
    c(prior(normal(0, 0.5), class = b), prior(cauchy(-1, 0.5), coef = wt),
      prior(student_t(5, 18, 1), class = Intercept), prior(exponential(1), class = sigma))
  ),
  bounded_priors = case(
    "student", "mtcars", "mpg ~ drat + qsec", 1:10,
    list(b = "gamma(2, 3)", qsec = "lognormal(-1, 0.5)", Intercept = "normal(20, 5)",
         sigma = "uniform(1, 3)", nu = "inv_gamma(3, 10)"),
    c(prior(gamma(2, 3), class = b, lb = 0), prior(lognormal(-1, 0.5), coef = qsec),
      prior(normal(20, 5), class = Intercept), prior(uniform(1, 3), class = sigma, lb = 1, ub = 3),
      prior(inv_gamma(3, 10), class = nu))
  ),
  separated = case(
    "bernoulli", "mtcars", "am ~ drat", 1:7, list(b = "normal(0, 2.5)"),
    prior(normal(0, 2.5), class = b)
  )
)

compiled <- list()
fit_case <- function(case, d) {
  formula <- as.formula(case$formula)
  defaults <- default_prior(formula, d, family = case$family)
  defaults <- defaults[nzchar(defaults$prior) & defaults$coef == "", ]
  defaults <- as.list(setNames(defaults$prior, defaults$class))
  settings <- list(iter = 26000, warmup = 1000, seed = 1, refresh = 0,
                   control = list(adapt_delta = 0.97))
  if (!is.null(case$priors)) {
    model <- list(formula, d, family = case$family, prior = case$brms_priors)
    return(list(fit = do.call(brm, c(model, settings)), defaults = defaults))
  }
  # brms's own default priors go in as data, so that each family compiles once.
  numbers <- eval(parse(text = sub("student_t", "c", defaults$Intercept)))
  hyper <- stanvar(numbers[2], "centre") + stanvar(numbers[3], "spread")
  priors <- prior(student_t(3, centre, spread), class = Intercept)
  if (!is.null(defaults$sigma)) {
    stopifnot(defaults$sigma == sprintf("student_t(3, 0, %s)", numbers[3]))
    priors <- priors + prior(student_t(3, 0, spread), class = sigma)
  }
  # Unbounded, a chain on ten rows can get lost at a shape of 1e57, where Stan's density is inexact.
  if (!is.null(defaults$shape)) {
    priors <- priors + set_prior(defaults$shape, class = "shape", lb = 0, ub = 1e6)
  }
  earlier <- compiled[[case$family]]
  fit <- if (is.null(earlier)) {
    do.call(brm, c(list(formula, d, family = case$family, prior = priors, stanvars = hyper), settings))
  } else {
    do.call(update, c(list(earlier, formula, newdata = d, stanvars = hyper, recompile = FALSE), settings))
  }
  compiled[[case$family]] <<- fit
  list(fit = fit, defaults = defaults)
}

summarise <- function(x) {
  list(mean = mean(x), sd = sd(x), lower = unname(quantile(x, 0.025)), median = median(x),
       upper = unname(quantile(x, 0.975)))
}

chosen <- commandArgs(TRUE)
results <- if (length(chosen)) jsonlite::read_json("bayes.json") else list()
for (name in if (length(chosen)) chosen else names(cases)) {
  case <- cases[[name]]
  d <- read.csv(file.path("../../datasets", paste0(case$data, ".csv")))
  if (!is.null(case$rows)) d <- d[case$rows, ]
  fitted <- fit_case(case, d)
  fit <- fitted$fit
  stopifnot(max(rhat(fit)) < 1.01)
  draws <- as.data.frame(fit)
  draws <- draws[grepl("^(b_|sigma|nu|shape)", names(draws))]
  estimates <- suppressWarnings(loo(fit, r_eff = 1))$estimates
  set.seed(1)
  results[[name]] <- c(Filter(Negate(is.null), case[1:5]), list(
    default_priors = fitted$defaults,
    parameters = setNames(lapply(draws, summarise), sub("^b_", "", names(draws))),
    bayes_r2 = summarise(bayes_R2(fit, summary = FALSE)),
    loo_r2 = summarise(suppressWarnings(loo_R2(fit, summary = FALSE))),
    first_row = summarise(posterior_predict(fit, newdata = d[1, ])),
    elpd = estimates[1, 1], elpd_se = estimates[1, 2], p_loo = estimates[2, 1],
    divergences = rstan::get_num_divergent(fit$fit)
  ))
  jsonlite::write_json(results, "bayes.json", auto_unbox = TRUE, digits = I(5))
  message(name, " ", format(Sys.time()))
}
