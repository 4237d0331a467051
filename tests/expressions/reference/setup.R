# The test data as a listing would have them, and R's values as JSON.
library(jsonlite)

d <- read.csv("data.csv", check.names = FALSE, na.strings = "", colClasses = c(zip = "character"))
d$town <- factor(d$town, c("Kielce", "Łódź", "Opole"))
d$plec <- factor(d$plec, c("1", "2", "5"))
d$ocena <- factor(d$ocena, c("niska", "średnia", "wysoka"))
d$older <- factor(d$older, c("TRUE", "FALSE"))
d$adult <- factor(d$adult)

described <- function(x) {
  if (is.factor(x)) {
    return(list(category = as.character(x), levels = levels(x)))
  }
  kind <- if (is.logical(x)) "logical" else if (is.character(x)) "text" else "number"
  setNames(list(as.vector(x)), kind)
}

as_json <- function(x) as.character(toJSON(x, digits = I(13), na = "null"))
