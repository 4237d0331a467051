set.seed(11)
n <- 8
d <- rnorm(n)
c <- sample(c(1, 2), n, TRUE)
n <- rpois(n, 20)
rnorm <- rnorm(n, d + c * pi)
pi <- rbinom(n, n, 0.5)
T <- rep(3, 8)
row.names <- sample(letters, length(n)) == "a" | T > pi
d <- data.frame(d, c, n, rnorm, pi, T, row.names)
rm(pi, T)
