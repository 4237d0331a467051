title: 調整効果の分析
method:
  model: "{{ predictor }}と{{ outcome }}の関連を{{ moderator }}が調整するかを検討するため、{% if covariates %}{{ covariates }}を統制し、{% endif %}交互作用項を含む重回帰分析を最小二乗法で行った。"
  probing: 交互作用の検討には、単純傾斜分析[@aiken1991]{% if regions %}とJohnson–Neyman法[@johnson1936; @bauer2005]{% endif %}を用いた。
interaction:
  some: 交互作用は有意であり（{{ apa(stats) }}）、{{ predictor }}と{{ outcome }}の関連は{{ moderator }}によって異なっていた。
  none: 交互作用は有意ではなく（{{ apa(stats) }}）、{{ predictor }}と{{ outcome }}の関連が{{ moderator }}によって異なるとはいえなかった。
at:
  low: "*M* − 1 *SD* = {{ value }}"
  mean: "*M* = {{ value }}"
  high: "*M* + 1 *SD* = {{ value }}"
  low_end: 最小値 = {{ value }}
  high_end: 最大値 = {{ value }}
where:
  low: "{{ moderator }}が低い場合（{{ at }}）"
  mean: "{{ moderator }}が平均的な場合（{{ at }}）"
  high: "{{ moderator }}が高い場合（{{ at }}）"
  value: "{{ moderator }}が{{ at }}の場合"
  category: "{{ moderator }}が「{{ at }}」の場合"
effect:
  number:
    positive: "{{ where }}、単純傾斜は有意な正の値であった（{{ apa(stats) }}）。"
    negative: "{{ where }}、単純傾斜は有意な負の値であった（{{ apa(stats) }}）。"
    none: "{{ where }}、単純傾斜は有意ではなかった（{{ apa(stats) }}）。"
  level:
    positive: "{{ where }}、{{ outcome }}の予測値は「{{ level }}」のほうが「{{ reference }}」より有意に大きかった（{{ apa(stats) }}）。"
    negative: "{{ where }}、{{ outcome }}の予測値は「{{ level }}」のほうが「{{ reference }}」より有意に小さかった（{{ apa(stats) }}）。"
    none: "{{ where }}、「{{ level }}」と「{{ reference }}」の差は有意ではなかった（{{ apa(stats) }}）。"
regions:
  throughout:
    positive: Johnson–Neyman法によると、{{ predictor }}の単純傾斜は、観測された{{ moderator }}の全範囲で有意に正であった。
    negative: Johnson–Neyman法によると、{{ predictor }}の単純傾斜は、観測された{{ moderator }}の全範囲で有意に負であった。
    none: Johnson–Neyman法によると、{{ predictor }}の単純傾斜は、観測された{{ moderator }}の範囲内のどの値でも有意ではなかった。
  some: Johnson–Neyman法によると、{{ predictor }}の単純傾斜は、観測された範囲内では{{ moderator }}が{% for each in stretches %}{{ each }}{% if not loop.last %}、{% endif %}{% endfor %}であった（全体の{{ share }}が該当）。
  below: "{{ high }}未満のとき有意に{% if positive %}正{% else %}負{% endif %}"
  above: "{{ low }}を超えるとき有意に{% if positive %}正{% else %}負{% endif %}"
  between: "{{ low }}から{{ high }}のとき有意に{% if positive %}正{% else %}負{% endif %}"
mention:
  some: 単純傾斜を@tbl-self-slopesと@fig-self-slopesに示す。
  none: 単純傾斜の間に有意な差は認められなかったが、参考としてその推定値を@tbl-self-slopesと@fig-self-slopesに示す。
  regions: 単純傾斜の変化を@fig-self-johnson_neymanに示す。
beyond: "{{ at }}は観測された{{ moderator }}の範囲外にあるため、その値での単純傾斜は外挿である。"
slope: 単純傾斜
slopes:
  title: "{{ moderator }}の値ごとの{{ predictor }}の単純傾斜"
  note: 目的変数は{{ outcome }}。{{ apa(df) }}。CIは信頼区間を表す。*p*値に多重性の調整は行っていない。{% if robust %}標準誤差は頑健推定（HC3）による。{% endif %}
  difference: "*b*は「{{ level }}」から「{{ reference }}」を引いた差である。"
figures:
  slopes:
    title: "{{ predictor }}と{{ moderator }}の値ごとの{{ outcome }}の予測値"
    alt: "{{ moderator }}の値ごとに描いた、{{ predictor }}に対する{{ outcome }}の回帰直線。単純傾斜は{{ slopes }}である。"
    note: "{% if bars %}エラーバー{% else %}帯{% endif %}は{{ level }}信頼区間を表す。{% if covariates %}共変量については標本全体で平均した。{% endif %}"
  regions:
    title: "{{ moderator }}に対する{{ predictor }}の単純傾斜（Johnson–Neyman法）"
    note: 帯は{{ level }}信頼区間を表し、帯が0を含まない範囲で単純傾斜は有意である。{% if bounds %}縦線は有意となる範囲の境界（{{ bounds }}）を表す。{% endif %}
code:
  interaction: 交互作用の検定と決定係数の増分
  slopes: 係数の重み付き和による単純傾斜
  regions: Johnson–Neyman法（単純傾斜のt値が臨界値に等しくなる点）
