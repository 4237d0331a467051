rows:
  all: "{{ n }}件すべてを分析に用いた。"
  some: 欠測のある{{ n_dropped }}件を除き、{{ n }}件を分析に用いた。
alpha: 有意水準は{{ apa(alpha) }}とした。
