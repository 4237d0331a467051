# Writes expressions.json: R's value for each line of expressions.txt, the terms of each line of
# formulas.txt, and transforms applied to new rows. Run it in this folder, in a UTF-8 locale.
source("setup.R")
d$ocena <- as.ordered(d$ocena)

expressions <- readLines("expressions.txt")
values <- lapply(expressions, function(text) described(suppressWarnings(eval(str2lang(text), d))))

formulas <- readLines("formulas.txt")
columns <- data.frame(y = 0, a = 0, b = 0, c = 0)
expanded <- lapply(formulas, function(text) {
  found <- terms(as.formula(text), data = columns)
  list(terms = attr(found, "term.labels"), intercept = unbox(attr(found, "intercept") == 1))
})

transforms <- c("poly(x, 3)", "poly(x)", "poly(x, 2, raw = TRUE)", "poly(big, 2)", "scale(x)")
new <- data.frame(x = c(-3, 0.5, 10), big = c(150000, 250000, 400000))
applied <- lapply(transforms, function(text) {
  model <- lm(reformulate(text, "y"), d)
  design <- function(rows) unname(t(model.matrix(delete.response(terms(model)), rows)[, -1]))
  list(fitted = design(d), new = design(new))
})

section <- function(name, keys, items) {
  lines <- paste0(vapply(keys, function(key) as_json(unbox(key)), ""), ": ", sapply(items, as_json))
  paste0('"', name, '": {\n', paste(lines, collapse = ",\n"), "\n}")
}
sections <- c(
  section("values", expressions, values),
  section("formulas", formulas, expanded),
  section("transforms", transforms, applied)
)
writeLines(c("{", paste(sections, collapse = ",\n"), "}"), "expressions.json")
