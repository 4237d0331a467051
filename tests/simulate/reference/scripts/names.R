set.seed(11)
n <- 8
`Ile masz lat?` <- runif(n)
年齢 <- rnorm(n, `Ile masz lat?`)
`I(x)` <- 年齢 * 2
`if` <- rexp(n)
`1 \`a\` "b" \\ c\nd` <- `if` + 1
d <- list2DF(mget(c("Ile masz lat?", "年齢", "I(x)", "if", "1 `a` \"b\" \\ c\nd")))
