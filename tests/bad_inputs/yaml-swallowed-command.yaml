title: "The effect of $\tau$"
