rows:
  all: 分析には全{{ n }}件の観測を用いた。
  some: 欠測のある{{ n_dropped }}件を除き、{{ n }}件の観測を分析に用いた。
alpha: 有意水準は{{ apa(alpha) }}とした。
