title: ベイズ回帰分析
parameter: {sigma: σ（残差の尺度）, nu: ν（自由度）, shape: 形状パラメータ}
prior:
  chosen: "{{ name }} ~ {{ prior }}"
  flat: 平坦
  named: "{{ name }}({{ apa(arguments) }})"
  cut: "{{ prior }}（下限{{ floor }}）"
method:
  both: "{{ model }}{{ predictors }}"
  gaussian: "{{ outcome }}を目的変数とし、誤差に正規分布を仮定したベイズ線形回帰モデルを推定した。"
  student: "{{ outcome }}を目的変数とし、誤差に*t*分布を仮定したベイズ線形回帰モデルを推定した。"
  bernoulli: "{{ outcome }}を目的変数、「{{ event }}」をイベントとするベイズロジスティック回帰モデルを推定した。"
  poisson: "{{ outcome }}を目的変数とする対数リンクのベイズポアソン回帰モデルを推定した。"
  negbinomial: "{{ outcome }}を目的変数とする対数リンクのベイズ負の二項回帰モデルを推定した。"
  predictors: 説明変数は{{ predictors }}である。
  priors:
    default: 事前分布にはbrms[@software-brms]の既定値を用いた。
    mixed: 事前分布は{{ chosen }}とし、それ以外にはbrms[@software-brms]の既定値を用いた。
    own: 事前分布は{{ chosen }}とした。
  metropolis: Metropolis–Hastings法[@tierney1994]により、{{ chains }}本の連鎖からウォームアップ後に計{{ draws }}個の事後サンプルを得た。
  hamiltonian: ハミルトニアンモンテカルロ法[@neal2011]により、{{ chains }}本の連鎖からウォームアップ後に計{{ draws }}個の事後サンプルを得た。
  summaries: 推定値は事後平均とし、等裾信用区間を付した。{% if r2 %}当てはまりはベイズ*R*²[@gelman2019]で示した。{% endif %}予測性能は、Pareto平滑化による1個抜き交差検証[@vehtari2017; @vehtari2024]で評価した。
convergence:
  good: 連鎖に収束不良の兆候は認められなかった（@fig-self-trace）。{{ symbol("rhat") }}の最大値は{{ rhat }}、有効サンプルサイズの最小値は中心部で{{ ess_bulk }}、裾で{{ ess_tail }}であった[@vehtari2021]。
  poor: 連鎖の混合は遅かった（@fig-self-trace）。{{ symbol("rhat") }}の最大値は{{ rhat }}、有効サンプルサイズの最小値は中心部で{{ ess_bulk }}、裾で{{ ess_tail }}であった[@vehtari2021]。
check:
  skewness:
    within: 残差の歪度{{ observed }}は、生成した標本の{{ level }}が入る範囲{{ replicated }}に収まっていた。
    outside: 残差の歪度{{ observed }}は、生成した標本の{{ level }}が入る範囲{{ replicated }}の外にあり、モデルは分布の形を十分には再現していない。
  sd:
    within: 残差の標準偏差{{ observed }}は、生成した標本の{{ level }}が入る範囲{{ replicated }}に収まっていた。
    outside: 残差の標準偏差{{ observed }}は、生成した標本の{{ level }}が入る範囲{{ replicated }}の外にあり、モデルはデータのばらつきを十分には再現していない。
effect:
  intercept: 切片の事後分布を求めた（{{ apa(stats) }}）。
  number:
    positive: "{{ name }}の値が大きいほど、{% if odds %}イベントのオッズ{% else %}目的変数の期待値{% endif %}は高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}の値が大きいほど、{% if odds %}イベントのオッズ{% else %}目的変数の期待値{% endif %}は低かった（{{ apa(stats) }}）。"
    unclear: "{{ name }}との関連の向きは定まらなかった（{{ apa(stats) }}）。"
  level:
    positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より{% if odds %}イベントのオッズ{% else %}目的変数の期待値{% endif %}が高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より{% if odds %}イベントのオッズ{% else %}目的変数の期待値{% endif %}が低かった（{{ apa(stats) }}）。"
    unclear: "{{ name }}の「{{ level }}」と「{{ reference }}」の差の向きは定まらなかった（{{ apa(stats) }}）。"
  term:
    positive: 「{{ name }}」の係数は高い確率で正であった（{{ apa(stats) }}）。
    negative: 「{{ name }}」の係数は高い確率で負であった（{{ apa(stats) }}）。
    unclear: 「{{ name }}」の係数の符号は定まらなかった（{{ apa(stats) }}）。
    bounded: 「{{ name }}」の係数の符号は事前分布によって固定されている（{{ apa(stats) }}）。
r2: ベイズ*R*²は{{ bayes }}（{{ apa(bayes.ci) }}）、交差検証による*R*²は{{ loo }}（{{ apa(loo.ci) }}）であった。
loo: 期待対数予測密度は{{ elpd }}（{{ apa(elpd_se) }}）であった。
mention:
  priors: 各パラメータの事前分布を@tbl-self-priorsに示す。
  check: モデルから生成した標本とデータの比較を@fig-self-predictive_checkに示す。
  coefficients: 事後分布の要約を@tbl-self-coefficientsに示す。
  fit: 詳細を@tbl-self-r2と@tbl-self-looに示す。
  loo: 詳細を@tbl-self-looに示す。
doubt:
  mixing: 連鎖の混合が遅い（{{ symbol("rhat") }}が{{ 1.01 }}を超えるか、有効サンプルサイズが{{ 400 }}未満）ため、推定値の精度は低い。サンプル数を増やす必要がある。
  divergences: 発散した遷移が{{ n }}回あり、事後分布の一部を探索できていない可能性がある。通常は、事前分布を強めると改善する。
  peaks: 事後分布に複数の山がある。これは、事前分布や少数の外れ値が残りのデータと食い違うときに起こる。平均と区間では分布をうまく要約できない。
  pareto_k: "{{ n }}件のケースでParetoの*k*が大きすぎるため、交差検証の推定値は信頼できない。個々のケースが推定に強く影響している可能性もある。"
  heavy_tail: "{{ names }}は事後分布の裾が重く、平均と標準偏差が安定しない。区間で判断することが望ましい。"
  skewness: 残差の歪みがモデルの想定よりはるかに大きいため、予測区間は信頼できない。目的変数の変換を検討することが望ましい。
  dispersion: 計数値のばらつきがモデルの想定よりはるかに大きいため、区間は狭すぎる。{% if poisson %}負の二項分布の利用を検討することが望ましい。{% endif %}
tables:
  parameter: パラメータ
  prior: 事前分布
  source: 設定
  measure: 指標
  estimate: 推定値
  mean: 期待値
  bulk: 中心部
  tail: 裾
  priors:
    title: 事前分布
    own: 指定
    default: brmsの既定値
    note: 分布はStanの記法で示した。
    centred: 切片の事前分布は、すべての説明変数が平均値のときの値に対するものである。
  coefficients:
    title: 事後分布の要約
    identity: "*N* = {{ n }}。目的変数は{{ outcome }}。"
    logit: "*N* = {{ n }}。目的変数は{{ outcome }}、イベントは「{{ event }}」。係数は対数オッズの尺度で示した。"
    log: "*N* = {{ n }}。目的変数は{{ outcome }}。係数は期待値の対数の尺度で示した。"
    note: 推定値は事後平均、CrIは等裾信用区間、ESSは有効サンプルサイズを表す。
  loo:
    title: 1個抜き交差検証
    elpd: 期待対数予測密度（elpd）
    p_loo: 有効パラメータ数（*p*~loo~）
    looic: 情報量規準（LOOIC）
    note: elpdのモンテカルロ標準誤差は{{ mcse }}。Paretoの*k*の最大値は{{ max_k }}で、推定が信頼できる上限は{{ k_threshold | stat("pareto_k") }}である。
  r2:
    title: 分散の説明率
    bayes: ベイズ*R*²
    loo: LOO-*R*²
    residual: 残差から求めた*R*²
    note: LOO-*R*²は各ケースを除いて行った予測に基づき、区間はベイズブートストラップによる。予測が平均値に劣る場合は負になる。
  predictions:
    title: "{{ outcome }}の予測値"
    new: "{{ level }}予測区間"
    note: 信用区間（CrI）は期待値に対する区間、予測区間は新しい1件のケースに対する区間である。
axes:
  density: 密度
  draw: 反復
  draws: サンプル数
  chain: 連鎖{{ n }}
  coefficient: 係数
  observation: ケース番号
  pareto_k: Paretoの*k*
  probability: 「{{ event }}」の確率
  observed: 観測値
  simulated: 生成した標本
  fitted: 予測値
  residual: 残差
figures:
  value: "{{ name }} = {{ value }}"
  held: 説明変数は{{ values }}に固定した。
  restored: 予測値は元の尺度に戻したもので、平均ではなく中央値を表す。
  trace:
    title: 連鎖ごとの事後密度とトレース
    alt: 各パラメータの密度とトレースを連鎖ごとに示す。Rハットの最大値は{{ rhat }}である。
    note: 各色はウォームアップ後の1本の連鎖を表す。{% if stride > 1 %}トレースは{{ stride }}個に1個の割合で間引いた。{% endif %}{% if some %}有効サンプルサイズの小さいパラメータのみを示す。{% endif %}
  posterior:
    title: 係数と{{ level }}信用区間
    alt: 係数の事後平均と信用区間。{% if names %}{{ names }}の区間は0を含まない。{% else %}すべての区間が0を含む。{% endif %}
    note: 点は事後平均を表す。
  pareto_k:
    title: 各ケースのParetoの*k*
    alt: ケースごとのParetoのk。最大値は{{ largest }}で、{{ threshold }}を超えるものは{{ high }}件である。
    note: 破線（{{ threshold }}）より上のケースでは、交差検証の推定値は信頼できない。
  fit:
    title: "{{ x }}による{{ outcome }}の予測"
    alt: "{{ x }}に対する{{ outcome }}の予測値。{% if group %}「{{ group }}」では、{% endif %}左端で{{ first }}、右端で{{ last }}である。"
    note: "{% if draws > 0 %}太線は事後平均、細線は{{ draws }}個の事後サンプルを表す。{% else %}事後平均とその{{ level }}信用区間を示す。{% endif %}"
  predictive:
    title: 1件のケースについての{% if binary %}イベントの確率の事後分布{% else %}{{ outcome }}の事後予測分布{% endif %}
    alt: サンプルのヒストグラム。中央の{{ level }}は{{ lower }}から{{ upper }}の間にある。
    note: 破線の間にサンプルの中央{{ level }}が入る。
  overlay:
    title: "{{ outcome }}の事後予測チェック"
    alt: "{{ outcome }}の観測値の密度と、生成した標本の密度。横軸の{{ within }}の範囲で、観測値の密度は標本の{{ level }}範囲に収まる。"
    note: 太線はデータの密度、細線はモデルから生成した{{ draws }}個の標本の密度を表す。
  frequencies:
    title: "{{ outcome }}の事後予測チェック"
    alt: "{{ outcome }}の観測度数と、生成した標本の度数。棒の{{ within }}が標本の{{ level }}範囲に収まる。"
    note: 棒はデータを表す。点と線分は、モデルから生成した{{ draws }}個の標本の中央値と{{ level }}範囲である。軸の範囲外の値は両端の棒に含めた。
  residuals:
    title: "{{ outcome }}のモデルの残差"
    alt: "{{ outcome }}のモデルの残差。範囲は{{ low }}から{{ high }}である。"
    note: 残差は、観測値から予測値の事後平均を引いたものである。{% if binary %}各点は、近接するケースをまとめた群の平均を表す。{% endif %}
code:
  fit: 事前分布の設定と事後分布からのサンプリング
  summary: 事後分布の要約と、各係数が正である確率
  predict: 期待値と新しいケースの予測
  check: 残差を、生成した標本の残差と比べる
  r2: 残差から求めたR²、ベイズR²、LOO-R²
  loo: 1個抜き交差検証
