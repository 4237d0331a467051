# Writes ankieta.csv: an invented survey, laid out as Google Forms exports one.
# No real person answered it, and its scales are no published instruments.
set.seed(2027)
n <- 248
praca <- rbinom(n, 1, 0.45)
stopien <- sample(1:3, n, replace = TRUE, prob = c(0.45, 0.33, 0.22))
wsparcie <- rnorm(n)
stres <- 0.45 * praca - 0.2 * wsparcie + rnorm(n, -0.2, 0.92)
prokrastynacja <- 0.45 * stres + rnorm(n, 0, 0.88)
wypalenie <- 0.4 * stres + 0.33 * prokrastynacja - 0.12 * wsparcie -
  0.25 * stres * wsparcie + rnorm(n, 0, 0.68)
satysfakcja <- -0.4 * wypalenie + 0.2 * wsparcie + rnorm(n, 0, 0.85)
rezygnacja <- rbinom(n, 1, plogis(-0.9 + 0.8 * wypalenie - 0.6 * satysfakcja))

answers <- c(
  "Zdecydowanie się nie zgadzam", "Raczej się nie zgadzam", "Trudno powiedzieć",
  "Raczej się zgadzam", "Zdecydowanie się zgadzam"
)
items <- function(trait, questions, reversed = 0) {
  columns <- lapply(seq_along(questions), function(i) {
    score <- (if (i %in% reversed) -1 else 1) * 0.78 * trait + rnorm(n, 0, 0.62)
    answer <- answers[cut(score, c(-Inf, -1.3, -0.45, 0.4, 1.25, Inf), labels = FALSE)]
    replace(answer, runif(n) < 0.01, "")
  })
  setNames(columns, questions)
}
times <- as.POSIXct("2026-11-09 08:00", tz = "UTC") + sort(round(runif(n, 0, 12 * 86400)))
survey <- c(
  list(
    "Sygnatura czasowa" = format(times, "%Y-%m-%d %H:%M:%S"),
    "Adres e-mail" = sprintf("osoba%03d@example.org", seq_len(n)),
    "Ile masz lat?" = ifelse(runif(n) < 0.02, 17, 19 + 2 * (stopien == 2) + rpois(n, 2)),
    "Płeć" = sample(c("Kobieta", "Mężczyzna"), n, replace = TRUE, prob = c(0.64, 0.36)),
    "Na jakich studiach jesteś?" = c("I stopnia", "II stopnia", "Jednolite")[stopien],
    "Czy pracujesz zarobkowo?" = c("Nie", "Tak")[praca + 1],
    "Czy w tym roku zdarzyło Ci się rozważać rezygnację ze studiów?" = c("Nie", "Tak")[rezygnacja + 1],
    "Aby potwierdzić, że czytasz uważnie, zaznacz „Zielony”." =
      ifelse(runif(n) < 0.05, "Niebieski", "Zielony")
  ),
  items(stres, c(
    "Mam więcej obowiązków, niż mogę wypełnić.", "Myśl o terminach nie daje mi zasnąć.",
    "Panuję nad swoim planem tygodnia.", "Przed zajęciami czuję napięcie.",
    "Drobne trudności wytrącają mnie z równowagi."
  ), reversed = 3),
  items(wypalenie, c(
    "Studia odbierają mi siły.", "Coraz mniej obchodzi mnie to, czego się uczę.",
    "Rano brakuje mi energii na zajęcia.", "Wątpię, czy mój wysiłek ma sens.",
    "Po zajęciach mam jeszcze ochotę na naukę."
  ), reversed = 5),
  items(prokrastynacja, c(
    "Zaczynam prace w ostatniej chwili.", "Zamiast się uczyć, znajduję inne zajęcia.",
    "Oddaję zadania z wyprzedzeniem.", "Przekładam naukę na jutro."
  ), reversed = 3),
  items(wsparcie, c(
    "Mam z kim porozmawiać o kłopotach.", "Znajomi z roku chętnie mi pomagają.",
    "Bliscy interesują się moimi studiami.", "W trudnej chwili mogę na kogoś liczyć."
  )),
  items(satysfakcja, c(
    "Drugi raz mój wybór padłby na ten sam kierunek.", "Zajęcia spełniają moje oczekiwania.",
    "Żałuję czasu spędzanego na uczelni.", "Mogę polecić te studia innym."
  ), reversed = 3)
)
write.csv(as.data.frame(survey, check.names = FALSE), "ankieta.csv", row.names = FALSE)
