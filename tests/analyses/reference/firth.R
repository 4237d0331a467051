# Writes firth.json. Run it from this folder.
# logistf stops early or on a lower peak with these data, so each maximum is the best that optim()
# finds from a grid of starts.
searched <- function(formula, d) {
  X <- model.matrix(formula, d)
  y <- model.response(model.frame(formula, d))
  height <- function(b) {
    logit <- drop(X %*% b)
    root <- svd(X * sqrt(dlogis(logit)))$d
    max(-1e6, sum(plogis((2 * y - 1) * logit, log.p = TRUE)) + sum(log(root)))
  }
  highest <- function(held = integer(), value = numeric()) {
    free <- setdiff(seq_len(ncol(X)), held)
    basis <- qr(X[, free, drop = FALSE])
    offset <- qr.coef(basis, X[, held, drop = FALSE] %*% value)
    whole <- function(z) {
      b <- numeric(ncol(X))
      b[held] <- value
      b[free] <- backsolve(qr.R(basis), z * sqrt(nrow(X))) - offset
      b
    }
    starts <- expand.grid(rep(list(c(-30, -10, -3, 0, 3, 10, 30)), length(free)))
    fits <- apply(starts, 1, optim, \(z) -height(whole(z)), method = "BFGS",
      control = list(reltol = 1e-15, maxit = 2000, ndeps = rep(1e-4, length(free))))
    whole(fits[[which.min(sapply(fits, `[[`, "value"))]]$par)
  }
  b <- highest()
  fall <- function(j, value) 2 * (height(b) - height(highest(j, value)))
  limit <- function(j, side) {
    stride <- side * abs(b[j]) / 2
    end <- b[j] + stride
    while (fall(j, end) < qchisq(0.95, 1)) end <- end + stride
    uniroot(\(value) fall(j, value) - qchisq(0.95, 1), c(end - stride, end), tol = 1e-8)$root
  }
  rows <- lapply(seq_along(b), function(j) {
    list(estimate = b[j], statistic = fall(j, 0), lower = limit(j, -1), upper = limit(j, 1))
  })
  list(coefficients = setNames(rows, c("Intercept", colnames(X)[-1])))
}

cars <- read.csv("../../datasets/mtcars.csv")
far_rows <- data.frame(x = c(1:17 / 10, 3, 6, 9, 14), y = as.integer(1:21 %in% 1:2))
# A shift of the predictor leaves the standard error of its square as it is.
near_zero <- logistf::logistf(
  am ~ gear + I(gear^2), cars,
  pl = FALSE, control = logistf::logistf.control(maxit = 5000, lconv = 1e-11, gconv = 1e-11, xconv = 1e-11)
)
results <- list(
  square = list(coefficients = list(square = list(se = sqrt(vcov(near_zero)[3, 3])))),
  `am ~ wt + qsec` = searched(am ~ wt + qsec, cars),
  `vs ~ cyl + qsec` = searched(vs ~ cyl + qsec, cars),
  `y ~ x` = searched(y ~ x, far_rows),
  outlier = searched(y ~ x, data.frame(x = c(1:7, 50000), y = rep(0:1, each = 4)))
)
jsonlite::write_json(results, "firth.json", auto_unbox = TRUE, digits = I(8), pretty = TRUE)
