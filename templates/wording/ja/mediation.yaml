title: 媒介分析
method:
  model: "{{ predictor }}を説明変数、{{ outcome }}を目的変数、{{ mediators }}を{% if mediators | length > 1 %}並列の{% endif %}媒介変数とする媒介モデルを、最小二乗法で推定した[@hayes2022]。{% if covariates %}すべての回帰式で{{ covariates }}を統制した。{% endif %}"
  bootstrap: 間接効果は、ブートストラップ法による{{ level }}パーセンタイル信頼区間が0を含まない場合に有意と判断した[@preacher2008]。リサンプリングは{{ resamples }}回（乱数シード{{ seed }}）とした。
mention:
  checks: 回帰分析の前提は、目的変数を予測する回帰式について確認した。
  paths: 各回帰式の結果を@tbl-self-regressionsに、パス図を@fig-self-pathsに示す。
  effects: 各効果を@tbl-self-effectsに示す。
a:
  none: "{{ name }}と{{ outcome }}の関連は有意ではなかった（{{ apa(stats) }}）。"
b:
  positive: 他の変数を統制すると、{{ name }}の値が大きいほど{{ outcome }}の値は有意に大きかった（{{ apa(stats) }}）。
  negative: 他の変数を統制すると、{{ name }}の値が大きいほど{{ outcome }}の値は有意に小さかった（{{ apa(stats) }}）。
  none: 他の変数を統制すると、{{ name }}と{{ outcome }}の関連は有意ではなかった（{{ apa(stats) }}）。
indirect:
  positive: "{{ mediator }}を介した{{ predictor }}から{{ outcome }}への間接効果は、有意な正の値であった（{{ apa(stats) }}）。"
  negative: "{{ mediator }}を介した{{ predictor }}から{{ outcome }}への間接効果は、有意な負の値であった（{{ apa(stats) }}）。"
  none: "{{ mediator }}を介した{{ predictor }}から{{ outcome }}への間接効果は、有意ではなかった（{{ apa(stats) }}）。"
sum:
  positive: 間接効果の合計は有意な正の値であった（{{ apa(stats) }}）。
  negative: 間接効果の合計は有意な負の値であった（{{ apa(stats) }}）。
  none: 間接効果の合計は有意ではなかった（{{ apa(stats) }}）。
direct:
  positive: 直接効果は有意な正の値であった（{{ apa(stats) }}）。
  negative: 直接効果は有意な負の値であった（{{ apa(stats) }}）。
  none: 直接効果は有意ではなかった（{{ apa(stats) }}）。
total:
  positive: 総合効果は有意な正の値であった（{{ apa(stats) }}）。
  negative: 総合効果は有意な負の値であった（{{ apa(stats) }}）。
  none: 総合効果は有意ではなかった（{{ apa(stats) }}）。
causality: なお、ここでの「効果」は統計上の用語である。変数間の因果の順序はモデルの仮定であり、この分析で検証したものではない。
dropped: "{{ of }}個のブートストラップ標本のうち{{ n }}個では、推定できないパスがあった。これらを除いたため、信頼区間は正確でない可能性がある。"
binary: 媒介変数の{{ name }}は2つの値しかとらないため、その線形モデルは近似にとどまる。
beta: βは標準化係数である。{% if binary %}{{ name }}は2値変数のため、そのβでは各回帰式の目的変数のみを標準化した。{% endif %}
regressions:
  title: 媒介モデルの回帰分析の結果
  mediator: 媒介変数：{{ name }}（{{ apa(r2, test) }}）
  outcome: 目的変数：{{ name }}（{{ apa(r2, test) }}）
  total: 目的変数、媒介変数なし（{{ apa(r2, test) }}）
  note: "*N* = {{ n }}。CIは*b*の信頼区間である。{% if robust %}標準誤差と*F*検定は頑健推定（HC3）による。{% endif %}"
effects:
  title: 総合効果・直接効果・間接効果
  effect: 効果
  total: 総合効果（*c*）
  direct: 直接効果（*c*′）
  indirect: "{% if several %}間接効果の合計{% else %}間接効果（*ab*）{% endif %}"
  through: "{{ name }}経由"
  note: 説明変数は{{ predictor }}、目的変数は{{ outcome }}。間接効果の*SE*とパーセンタイル信頼区間（CI）は、{{ resamples }}個のブートストラップ標本による。
diagram:
  title: 媒介モデルのパス図
  alt: パス図。{% for result in results %}{{ result }}{% endfor %}
  starred: "{{ value }}{{ stars }}"
  path: "*{{ letter }}*{{ index }} = {{ value }}"
  direct: "*c*′ = {{ direct }} (*c* = {{ total }})"
  note: 数値は非標準化係数で、*c*′は直接効果、*c*は総合効果である。破線は有意でないパスを表す。{% if covariates %}共変量は省略した。{% endif %}\*{{ symbol("p") }} < {{ 0.05 | stat("alpha") }}、\*\*{{ symbol("p") }} < {{ 0.01 | stat("alpha") }}、\*\*\*{{ symbol("p") }} < {{ 0.001 | stat("alpha") }}。
code:
  fit: 同じケースを用いた各回帰式の推定
  paths: パス係数（xとmは計画行列の列を指す）
  bootstrap: 間接効果とパーセンタイル法によるブートストラップ信頼区間
  bootstrap_python: 間接効果（PythonはRと異なる標本を抽出するため、信頼限界はわずかに異なる）
