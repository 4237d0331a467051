title: 評定者間の一致度
kappa:
  method:
    none: "{{ x }}と{{ y }}の一致度を、Cohenのκ係数[@cohen1960]で評価した。"
    linear: "{{ x }}と{{ y }}の一致度を、線形の重みを用いた重み付きκ係数[@cohen1968]で評価した。"
    quadratic: "{{ x }}と{{ y }}の一致度を、2次の重みを用いた重み付きκ係数[@cohen1968]で評価した。"
    interval: 信頼区間と検定には漸近標準誤差[@fleiss1969]を用いた。
  matched: 2つの評定は、{{ n }}件のうち{{ share }}で完全に一致した。
  result:
    above: 一致度は、偶然に期待される水準より有意に高かった（{{ apa(stats) }}）。
    below: 一致度は、偶然に期待される水準より有意に低かった（{{ apa(stats) }}）。
    none: 一致度と偶然に期待される水準の差は有意ではなかった（{{ apa(stats) }}）。
  strength:
    slight: これは、慣例的な基準[@landis1977]ではわずかな一致にあたる。
    fair: これは、慣例的な基準[@landis1977]ではある程度の一致にあたる。
    moderate: これは、慣例的な基準[@landis1977]では中程度の一致にあたる。
    substantial: これは、慣例的な基準[@landis1977]ではかなりの一致にあたる。
    almost_perfect: これは、慣例的な基準[@landis1977]ではほぼ完全な一致にあたる。
  dominant: 評定の大半が「{{ level }}」に集中している。このとき偶然の一致率が高くなるため、評定がほとんど一致していてもκ係数は低くなることがある[@feinstein1990]。
  few: 評定対象が{{ size }}件未満であるため、κ係数の信頼区間と*p*値は目安にとどまる。
  conflict: κ係数の信頼区間と検定は異なる標準誤差を用いており、ここでは両者の結論が一致しない。判断は検定に基づく。
  mention: 2つの評定のクロス集計を@tbl-self-countsに示す。
  table: "{{ x }}と{{ y }}の評定のクロス集計表"
  note: 対角線上のセルが一致した評定である。{{ apa(stats) }}。
  figure: 各評定者が用いたカテゴリの割合
  alt: 評定者ごとのカテゴリの棒グラフ。評定は{{ share }}で一致している（{{ apa(kappa) }}）。
icc:
  method: 評定（{{ raters }}）の信頼性を、級内相関係数[@shrout1979]の{{ form }}で評価した。
  form:
    single: ICC({{ case }},1)
    average: ICC({{ case }},*k*)
  model:
    agreement: これは二元配置変量モデルに基づき、{% if average %}評定の平均値{% else %}単一の評定{% endif %}の絶対一致を表す。
    consistency: これは二元配置混合モデルに基づき、評定者間の一定の差を除いた、{% if average %}評定の平均値{% else %}単一の評定{% endif %}の一貫性を表す。
    oneway: これは一元配置変量モデルに基づき、{% if average %}評定の平均値{% else %}単一の評定{% endif %}の絶対一致を表す。
  result:
    some: "{% if average %}評定の平均値{% else %}単一の評定{% endif %}の級内相関係数は、0より有意に大きかった（{{ apa(stats) }}）。"
    none: "{% if average %}評定の平均値{% else %}単一の評定{% endif %}の級内相関係数は、0より有意に大きいとはいえなかった（{{ apa(stats) }}）。"
  grade:
    one: 信頼区間を指針[@koo2016]に照らすと、信頼性は「{{ low }}」にあたる。
    range: 信頼区間を指針[@koo2016]に照らすと、信頼性は「{{ low }}」から「{{ high }}」の範囲にある。
  grades: {poor: 不良, moderate: 中程度, good: 良好, excellent: 非常に良好}
  few: 評定対象が{{ size }}件未満であるため、級内相関係数の推定精度は低い[@koo2016]。
  mention: 係数を@tbl-self-iccに示す。
  table: 級内相関係数
  heads:
    unit: 単位
    form: 種類
    single: 単一の評定
    average: 評定の平均値
  notes:
    agreement: 二元配置モデル、絶対一致（SPSSの既定は一貫性）。
    consistency: 二元配置モデル、一貫性。
    oneway: 一元配置モデル。
    test: 有意性検定の結果は{{ apa(test) }}である。
  figure:
    title: 対象ごとの平均評定値と個々の評定値
    x: 対象の平均評定値
    y: 評定値
    alt: 対象ごとの平均評定値に対する個々の評定値の散布図（{{ apa(icc) }}）。
    note: 評定が完全に一致していれば、すべての点が破線上に並ぶ。
code:
  kappa: 観測された一致率、偶然の一致率、κ係数
  test: 標準誤差（Fleiss, Cohen, & Everitt, 1969）、信頼区間、検定
  squares: 平均平方とF検定
  icc: 単一の評定と平均値の級内相関係数、およびその信頼区間
