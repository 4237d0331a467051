# Runs a folder's listing.R, and prints the named columns of its `d` as a line of JSON.
invisible(Sys.setlocale("LC_ALL", "C.UTF-8"))

run <- function(folder, names, packages) {
  if (!all(vapply(packages, requireNamespace, TRUE, quietly = TRUE))) return(cat("null\n"))
  setwd(folder)
  describe <- function(x) {
    stopifnot(is.factor(x) || is.numeric(x))
    list(levels = if (is.factor(x)) I(levels(x)), values = I(as.vector(x)))
  }
  result <- tryCatch(
    {
      scope <- new.env()
      source("listing.R", local = scope, encoding = "UTF-8")
      lapply(names, function(name) describe(scope$d[[name]]))
    },
    error = conditionMessage, warning = conditionMessage
  )
  cat(jsonlite::toJSON(result, auto_unbox = TRUE, digits = I(17), na = "null", null = "null"))
  cat("\n")
}
