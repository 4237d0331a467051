title: 線形混合モデル
method:
  model: "{{ outcome }}を目的変数、{% if predictors %}{{ predictors }}{% else %}切片のみ{% endif %}を固定効果とする線形混合モデルを、{% if reml %}制限付き最尤法（REML）{% else %}最尤法（ML）{% endif %}で推定した。"
  random: "{{ name }}（{{ size }}グループ）について、{% if intercept %}ランダム切片{% endif %}{% if intercept and slopes %}および{% endif %}{% if slopes %}{{ slopes }}のランダム傾き{% endif %}を仮定した。{% if uncorrelated %}これらは互いに無相関とした。{% endif %}"
  inference: 自由度は@satterthwaite1946の近似で、周辺*R*²と条件付き*R*²は@nakagawa2013および@johnson2014の方法で求めた。
singular: ランダム効果の共分散行列の推定値が特異である。{{ names }}のランダム効果に、分散が0のもの、または互いに完全に相関するものがある。これほど複雑なランダム効果の構造はデータから支持されず、その推定値は解釈すべきではない。
few_groups: "{{ name }}のグループは{{ size }}個しかないため、グループ間分散の推定精度はきわめて低い。"
binary: 目的変数の{{ outcome }}は2値であるが、線形混合モデルは連続的な目的変数を仮定している。
diagnostics: グループごとの予測値に対する残差。{{ shape }}
shares:
  all: "{{ outcome }}の分散のうち、固定効果は{{ marginal | percent }}（{{ apa(marginal) }}）を、ランダム効果と合わせると{{ conditional | percent }}（{{ apa(conditional) }}）を説明した。固定効果で調整した級内相関係数は{{ icc }}であった。"
  icc: "{{ outcome }}の分散のうち、{{ icc | percent }}がグループ間の違いによるものであった（{{ apa(icc) }}）。"
random:
  title: 混合モデルの分散成分
  mention: 分散成分を@tbl-self-randomに示す。
  effect: ランダム効果
  variance: 分散
  group: "{{ name }}（{{ size }}グループ）"
  pair: "{{ first }}と{{ second }}の相関"
  residual: 残差
  note: "{{ method }}による推定値。{{ apa(icc) }}、周辺{{ apa(marginal) }}、条件付き{{ apa(conditional) }}。"
coefficients:
  title: 混合モデルの固定効果
  note: "*N* = {{ n }}。目的変数は{{ outcome }}。*df*はSatterthwaiteの近似による自由度、CIは*b*の信頼区間を表す。"
predicted: 予測平均
code:
  search: 制約なしの最適化（lmer標準の方法は最大値の手前、分散0で止まることがある）
  deviance: 逸脱度の最小化（statsmodelsは混合モデルの自由度を出力しない）
  intervals: 固定効果と、Satterthwaiteの自由度による信頼区間
  terms: 複数の係数をもつ項のF検定
  shares: 級内相関係数、周辺R²、条件付きR²
  normality: 残差の正規性
