set.seed(11)
n <- 8
group <- sample(c("control", "drug"), n, replace = TRUE)
site <- factor(sample(c("Zgierz", "Łódź", "kalisz"), n, TRUE), levels = c("kalisz", "Łódź", "Zgierz"))
age <- round(runif(n, 18, 65))
band <- cut(age, c(0, 40, 100))
z <- as.vector(scale(age))
shift <- rep(rnorm(1), n)
one <- rep(1, n)
visits <- rpois(n, exp(2 + z + shift))
cured <- rbinom(n, 1, plogis(z + (group == "drug")))
late <- runif(n) < 0.3
score <- ifelse(late, NA, rlnorm(n, sum(one) / n))
place <- ifelse(runif(n) < 0.5, as.character(site), "home")
skipped <- ifelse(age > 0, rexp(n), rnorm(n, 0, -1))
product <- as.numeric(sample(100000:200000, n)) * sample(100000:200000, n)
shuffled <- sample(band)
boot <- replicate(n, mean(sample(age, replace = TRUE)))
picked <- replicate(n, sample(site, 1))
mixed <- replicate(n, ifelse(runif(1) < 0.3, as.character(sample(site, 1)), "home"))
d <- data.frame(
    group, site, age, band, z, shift, one, visits, cured, late,
    score, place, skipped, product, shuffled, boot, picked, mixed
)
