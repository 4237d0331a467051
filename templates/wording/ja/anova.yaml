name:
  factorial: 分散分析
  ancova: 共分散分析
  repeated: 反復測定分散分析
  mixed: 混合計画の分散分析
measurement: 測定
score: 得点
term: "{% for name in names %}{{ name }}{% if not loop.last %}×{% endif %}{% endfor %}"
cell: "{% for level in levels %}{{ level }}{% if not loop.last %}・{% endif %}{% endfor %}"
instead: Kruskal–Wallis検定
subject:
  between: "{{ factors }}別の{{ outcome }}"
  single: "{{ factors }}別の{{ outcome }}"
  repeated: 測定別の得点
  mixed: "{{ factors }}×測定別の得点"
one_way:
  fisher:
    name: 1要因分散分析
    method: "{{ by }}で分けた群の間で、{{ names }}の平均値を1要因分散分析により比較した。"
    size: 効果量にはη²を用い、その両側信頼区間は非心*F*分布から求めた[@steiger2004]。
    note: 等分散を仮定している。CIはη²の信頼区間である。
  welch:
    name: Welchの分散分析
    method: "{{ by }}で分けた群の間で、{{ names }}の平均値を、等分散を仮定しないWelchの1要因分散分析[@welch1951]により比較した。"
    size: 効果量には、通常の平方和から求めたω²を用いた。
    note: 等分散は仮定していない。ω²は通常の平方和から求めた。
method:
  factorial: "{{ outcomes }}について、{{ factors }}を参加者間要因とする{% for size in sizes %}{{ size }}{% if not loop.last %}×{% endif %}{% endfor %}の分散分析を行った。"
  ancova: "{{ outcomes }}について、{{ factors }}を要因、{{ covariates }}を共変量とする共分散分析を行った。"
  repeated: "{{ outcomes }}の平均値を反復測定分散分析により比較した。"
  mixed: "{{ factors }}を参加者間要因、測定（{{ outcomes }}）を参加者内要因とする{% for size in sizes %}{{ size }}{% if not loop.last %}×{% endif %}{% endfor %}の混合計画の分散分析を行った。"
  type_3: 平方和はタイプIIIとし、ゼロ和対比を用いた。
  tukey: 有意であった場合は、群間の多重比較にTukey法[@kramer1956]を用いることとした。
  games: 有意であった場合は、群間の多重比較にGames–Howell法[@games1976]を用いることとした。
  both: 有意であった場合の多重比較には、群間ではTukey法[@kramer1956]を、測定間では*t*検定を用いることとし、後者の*p*値は{{ how }}。
  measurements: 有意であった場合は測定間を*t*検定で比較することとし、その*p*値は{{ how }}。
  size: 効果量には偏η²を用い、その両側信頼区間は非心*F*分布から求めた[@steiger2004]。
checks:
  at: "{{ name }}（{{ apa(test) }}）"
  untested: Shapiro–Wilk検定を適用できるのは{{ most }}件までであるため、正規性は検定しなかった。
  normality:
    held: Shapiro–Wilk検定[@shapiro1965]では、残差に正規分布からの有意な逸脱は認められなかった（{{ apa(test) }}）。
    failed: Shapiro–Wilk検定[@shapiro1965]では、残差に正規分布からの有意な逸脱が認められた（{{ apa(test) }}）。
    held_repeated: Shapiro–Wilk検定[@shapiro1965]では、いずれの測定でも残差に正規分布からの有意な逸脱は認められなかった（最小の{{ apa(p) }}）。
    failed_repeated: Shapiro–Wilk検定[@shapiro1965]では、{{ failed }}の残差に正規分布からの有意な逸脱が認められた。
  levene:
    held: 中央値に基づくLevene検定[@brown1974]では、群間の残差分散に有意な差は認められなかった（{{ apa(test) }}）。
    failed: 中央値に基づくLevene検定[@brown1974]では、群間の残差分散に有意な差が認められた（{{ apa(test) }}）。
    held_repeated: 中央値に基づくLevene検定[@brown1974]では、いずれの測定でも群間の分散に有意な差は認められなかった（最小の{{ apa(p) }}）。
    failed_repeated: 中央値に基づくLevene検定[@brown1974]では、{{ failed }}で群間の分散に有意な差が認められた。
  slopes:
    held: 回帰の平行性の検定では、群間の傾きに有意な差は認められなかった（{{ apa(test) }}）。
    failed: 回帰の平行性の検定では、群間の傾きに有意な差が認められた（{{ apa(test) }}）。
  sphericity:
    held: Mauchlyの球面性検定[@mauchly1940]では、有意な逸脱は認められなかった（{{ apa(w, test) }}）。
    failed: Mauchlyの球面性検定[@mauchly1940]では、有意な逸脱が認められた（{{ apa(w, test) }}）。
  corrected:
    held: ただし、この検定は逸脱を見逃すことがあるため、Greenhouse–Geisser法[@greenhouse1959]で自由度を補正した（{{ apa(epsilon) }}）。
    failed: 自由度はGreenhouse–Geisser法[@greenhouse1959]で補正した（{{ apa(epsilon) }}）。
doubts:
  use_welch: "{{ outcomes }}の分散が群間で異なるため、特に群の大きさが等しくない場合、*p*値は正確でない可能性がある。Welchの分散分析であれば等分散の仮定は不要である。"
  normality: 残差が正規分布から逸脱しており、{{ size }}件未満の群もあるため、*p*値は正確でない可能性がある。
  levene: 分散が群間で異なるため、特に群の大きさが等しくない場合、*p*値は正確でない可能性がある。
  slopes: 回帰の傾きが群間で異なるため、群間の差は共変量の値によって変わり、調整済み平均値は誤解を招く可能性がある。
  sphericity: 球面性からの逸脱が認められたが自由度を補正していないため、参加者内効果の*p*値は過小である可能性がある。
result:
  covariate:
    yes_positive: 他の変数を統制すると、{{ name }}の値が大きいほど{{ outcome }}の値は有意に大きかった（{{ apa(b, stats) }}）。
    yes_negative: 他の変数を統制すると、{{ name }}の値が大きいほど{{ outcome }}の値は有意に小さかった（{{ apa(b, stats) }}）。
    "no": 他の変数を統制すると、{{ name }}と{{ outcome }}の間に有意な関連は認められなかった（{{ apa(b, stats) }}）。
  between:
    "yes": "{{ name }}の主効果は有意であった（{{ apa(stats) }}）。"
    "no": "{{ name }}の主効果は有意ではなかった（{{ apa(stats) }}）。"
  within:
    "yes": 測定の主効果は有意であった（{{ apa(stats) }}）。
    "no": 測定の主効果は有意ではなかった（{{ apa(stats) }}）。
  only_between:
    "yes": "{{ outcome }}の調整済み平均値には、{{ name }}による有意な差が認められた（{{ apa(stats) }}）。"
    "no": "{{ outcome }}の調整済み平均値には、{{ name }}による有意な差は認められなかった（{{ apa(stats) }}）。"
  only_within:
    "yes": 測定間で平均値に有意な差が認められた（{{ apa(stats) }}）。
    "no": 測定間で平均値に有意な差は認められなかった（{{ apa(stats) }}）。
  higher:
    between: 推定周辺平均は、「{{ high }}」群（{{ apa(about_high) }}）のほうが「{{ low }}」群（{{ apa(about_low) }}）より高かった。
    within: 平均値は、{{ high }}（{{ apa(about_high) }}）のほうが{{ low }}（{{ apa(about_low) }}）より高かった。
  interaction:
    "yes": "{{ name }}の交互作用は有意であった（{{ apa(stats) }}）。"
    "no": "{{ name }}の交互作用は有意ではなかった（{{ apa(stats) }}）。"
  pairs: "{{ factor }}について推定周辺平均の多重比較を行った。"
  simple:
    between:
      "yes": "{{ by }}が「{{ at }}」の場合、{{ name }}の単純主効果が有意であった（{{ apa(stats) }}）。"
      "no": "{{ by }}が「{{ at }}」の場合、{{ name }}の単純主効果は有意ではなかった（{{ apa(stats) }}）。"
      higher: "{{ by }}が「{{ at }}」の場合、平均値は「{{ high }}」群のほうが「{{ low }}」群より有意に高かった（{{ apa(stats) }}）。"
    within:
      "yes": 「{{ at }}」群では、測定の単純主効果が有意であった（{{ apa(stats) }}）。
      "no": 「{{ at }}」群では、測定の単純主効果は有意ではなかった（{{ apa(stats) }}）。
      higher: 「{{ at }}」群では、平均値は{{ high }}のほうが{{ low }}より有意に高かった（{{ apa(stats) }}）。
mention:
  groups: 記述統計量を@tbl-self-groupsに示す。
  adjusted: 記述統計量を@tbl-self-groupsに、調整済み平均値（推定周辺平均）を@tbl-self-meansに示す。
  anova: 分散分析表を@tbl-self-anovaに、平均値を@fig-self-meansに示す。
  simple: 交互作用が有意であり、主効果の解釈には注意を要するため、単純主効果の検定を行った（@tbl-self-simple）。
tables:
  groups: "{{ subject }}：記述統計量"
  anova: "{{ subject }}：分散分析表"
  means: "{{ subject }}：推定周辺平均"
  simple: "{{ subject }}：単純主効果"
  pairwise: "{{ subject }}：多重比較"
  pairwise_at: "{{ title }}、{{ family }}"
heads:
  source: 変動因
  effect: 効果
  level: 要因・水準
  error: 誤差
  residual: 参加者間
  residual_within: 参加者内
  simple: "{{ by }}の各水準における{{ name }}"
  family: "{{ name }}（{{ by }}：{{ at }}）"
notes:
  type_3: 平方和はSPSSと同じタイプIIIである（Rのanova()はタイプI）。
  corrected: 参加者内の*df*、*MS*、*p*はGreenhouse–Geisser法で補正した（{{ apa(epsilon) }}）。
  eta2: '{{ symbol("eta2_partial") }}は偏η²、CIはその信頼区間である。'
  omega2: '{{ symbol("omega2_partial") }}は偏ω²である。'
  generalized: '{{ symbol("eta2_generalized") }}は一般化η²である。'
  adjusted: 共変量をその平均値に固定して推定した。
  unweighted: 他の要因の各水準には等しい重みを与えた。
  marginal: 差は推定周辺平均の差である。
  tukey: 群間の比較の*p*値と差の信頼区間（CI）はTukey法で調整した。
  games: Games–Howell法による。*p*値と差の信頼区間（CI）は対の数に応じて調整した。
  measurements: 測定間の比較の*p*値は{{ how }}。
  bonferroni: 測定間の差の信頼区間はBonferroni法で調整した。
  uncorrected: "*p*値に多重性の調整は行っていない。"
  simple:
    between: 誤差項にはモデル全体のものを用いた。
    repeated: 群間の比較には各測定の誤差項を、測定間の比較には球面性を仮定しないHotellingの検定を用いた。
  d:
    tukey: "*d*は差を誤差の平均平方の平方根で割った値である。"
    games: "*d*は差を2群の分散の平均の平方根で割った値である。"
    repeated: "*d*は差を全セルでプールした*SD*で割った値である。"
code:
  rows: 欠測のない行を残し、変数に短い名前を付ける
  one_way: 1要因分散分析
  fit: モデルを当てはめ、各効果を検定する（タイプIII）
  repeated: すべての測定にモデルを当てはめ、各効果を検定する（タイプIII）
  sphericity: Mauchlyの検定とGreenhouse–Geisserのε
  effect_size: 効果量
  checks: 前提を確認する
  means: 推定周辺平均
  tukey: Tukey法による多重比較
  games: Games–Howell法による多重比較
  pairs: 多重比較
  simple: 単純主効果とその多重比較
