# Writes the .rds and .dta files in this folder. survey.xls is the same survey, written by xlwt.
saveRDS(data.frame(
  wiek = c(23L, 17L, 45L, NA, 31L, 52L),
  "płeć" = factor(c("kobieta", "mężczyzna", "kobieta", "mężczyzna", NA, "mężczyzna")),
  "dochód" = c(3500.5, 1200, NA, -250.25, 12345.75, 0.1),
  q1 = c("Nigdy", "Często", "Rzadko", "Często", NA, "Nigdy"),
  q2 = c(2, 5, 1, 4, 3, 5),
  q3 = c(99, 4, 2, 5, 99, 1),
  zgoda = c(TRUE, FALSE, TRUE, NA, FALSE, TRUE),
  kiedy = as.Date("2026-03-01") + 0:5,
  check.names = FALSE
), "survey.rds")

sex <- c(kobieta = 1, "mężczyzna" = 2)
ends <- c(nigdy = 1, zawsze = 5)
done <- c(tak = 1, nie = 2)
labelled <- tibble::tibble(
  plec = haven::labelled_spss(c(1, 2, 9, 1, 2), c(sex, odmowa = 9), na_values = 9, label = "Płeć"),
  q1 = haven::labelled_spss(c(1, 3, 5, 97, 99), c(ends, brak = 99), na_range = c(90, 99)),
  koniec = haven::labelled(c(2, 1, 1, 2, 1), done),
  wiek = structure(c(20, 30, 40, 50, 60), label = "Wiek w latach"),
  kiedy = as.Date("2026-03-01") + 0:4
)
saveRDS(labelled, "labelled.rds")
haven::write_sav(labelled, "labelled.sav")

a <- haven::tagged_na("a")
z <- haven::tagged_na("z")
labelled$plec <- haven::labelled(c(1, 2, a, 1, 2), c(sex, odmowa = a), label = "Płeć")
labelled$q1 <- haven::labelled(c(1, 3, 5, a, z), c(ends, brak = z))
haven::write_dta(labelled, "labelled.dta")
