title:
  pearson: Pearsonの積率相関係数
  spearman: Spearmanの順位相関係数
  kendall: Kendallの順位相関係数
method:
  pearson: 直線的な関連をPearsonの積率相関係数（*r*）で評価し、信頼区間はFisherの*z*変換により求めた。
  spearman: 単調な関連をSpearmanの順位相関係数（{{ symbol("rho") }}）で評価し、近似的な信頼区間[@fieller1957]を求めた。
  kendall: 単調な関連をKendallの順位相関係数（{{ symbol("tau") }}）で評価し、近似的な信頼区間[@fieller1957]を求めた。
  pairwise: 各係数は、2変数とも欠測のないケースから算出した。
  greater: 正の相関を対立仮説とする片側検定とし、信頼区間も片側とした。
  less: 負の相関を対立仮説とする片側検定とし、信頼区間も片側とした。
  plain_intervals: 信頼区間は調整していない。
  adjust:
    holm: "{{ n }}個の*p*値はHolm法[@holm1979]で調整した。"
    bonferroni: "{{ n }}個の*p*値はBonferroni法で調整した。"
    fdr: "{{ n }}個の*p*値は、偽発見率を制御するBenjamini–Hochberg法[@benjamini1995]で調整した。"
    none: 多重性の調整は行わなかった。
checks:
  variable: "{{ name }}（{{ apa(test) }}）"
  normal: Shapiro–Wilk検定[@shapiro1965]では、{% if not every %}{{ names }}について{% endif %}正規分布からの有意な逸脱は認められなかった（{% if names | length > 1 %}最小の{% endif %}{{ apa(p) }}）。
  not_normal: Shapiro–Wilk検定[@shapiro1965]では、{{ names }}で正規分布からの有意な逸脱が認められた。
  large_sample: このサンプルサイズでは*r*の検定はこうした逸脱の影響を受けにくいが、外れ値は係数とその信頼区間を歪めることがある。
doubts:
  normality: データが{{ size }}件未満で、{{ names }}の分布が正規分布から逸脱しているため、Pearsonの*r*の*p*値と信頼区間は正確でない可能性がある。Spearmanの順位相関係数であれば正規性の仮定は不要である。
plain:
  positive: "{{ x }}と{{ y }}の間には有意な正の相関が認められ（{{ apa(stats) }}）、一方の値が高いほど他方の値も高い傾向にあった。"
  negative: "{{ x }}と{{ y }}の間には有意な負の相関が認められ（{{ apa(stats) }}）、一方の値が高いほど他方の値は低い傾向にあった。"
brief:
  positive: "{{ x }}と{{ y }}の間には有意な正の相関が認められた（{{ apa(stats) }}）。"
  negative: "{{ x }}と{{ y }}の間には有意な負の相関が認められた（{{ apa(stats) }}）。"
  none: "{{ x }}と{{ y }}の相関は有意ではなかった（{{ apa(stats) }}）。"
  not_positive: "{{ x }}と{{ y }}の間に有意な正の相関は認められなかった（{{ apa(stats) }}）。"
  not_negative: "{{ x }}と{{ y }}の間に有意な負の相関は認められなかった（{{ apa(stats) }}）。"
strength:
  negligible: これは、慣例的な基準[@cohen1988]ではごく弱い相関にあたる。
  small: これは、慣例的な基準[@cohen1988]では弱い相関にあたる。
  medium: これは、慣例的な基準[@cohen1988]では中程度の相関にあたる。
  large: これは、慣例的な基準[@cohen1988]では強い相関にあたる。
result:
  none: "{{ n }}組の相関は、いずれも有意ではなかった。"
  counted: "{{ n }}組のうち{{ found }}組で有意な相関が認められた（正の相関{{ positive }}組、負の相関{{ negative }}組）。"
  listed: "{{ x }}と{{ y }}の間（{{ apa(stats) }}）"
  strongest: '{% if pairs | length > 1 %}相関は、{% for pair in pairs %}{{ pair }}{% if not loop.last %}、{% endif %}{% endfor %}の順に強かった。{% else %}有意であったのは、{{ pairs }}の相関である。{% endif %}'
mention:
  scatter: 散布図を@fig-self-scatterに示す。
  pairs: 相関係数を@tbl-self-pairsに示す。
  both: 相関行列を@tbl-self-matrixに、信頼区間と*p*値を@tbl-self-pairsに示す。
  heat_map: 相関行列を@tbl-self-matrixに、そのヒートマップを@fig-self-heat_mapに示す。
heads:
  pair: 変数の組
  numbered: '{{ number }}\. {{ name }}'
tables:
  pairs: "{{ title }}と信頼区間"
notes:
  size: "{{ apa(n) }}。"
  sizes: 欠測はペアごとに除外したため、*n*は{{ least }}〜{{ most }}である。
  stars: '\**p* < {{ 0.05 | stat("alpha") }}、\*\**p* < {{ 0.01 | stat("alpha") }}、\*\*\**p* < {{ 0.001 | stat("alpha") }}。'
  interval: CIは信頼区間である。
  one_sided: 検定は片側である。
  exact: 同順位がない場合の*p*値は、Rと同様に係数の並べ替え分布に基づく（SPSSは大標本近似を用いる）。
  adjusted: アスタリスクは{{ p }}に基づく。
figures:
  heat_map: "{{ title }}のヒートマップ"
  heat_map_alt: 相関係数のヒートマップ。相関が最も強いのは{{ x }}と{{ y }}の間である（{{ apa(r) }}）。
code:
  describe: 分析に使える行と各変数の記述統計量
  normality: Shapiro–Wilk検定
  untied: 同順位がない場合のSpearmanの統計量Sの上側確率（Best & Roberts, 1975。Rと同じ方法）
  fit: 相関係数、信頼区間、検定
