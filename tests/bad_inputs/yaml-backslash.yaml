title: "$\chi^2$"
