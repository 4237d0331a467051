count: 度数
function: "{{ name }}({{ of }})"
level: "{{ of }}：{{ level }}"
cell: "{{ first }}／{{ second }}"
dropped: 欠測値のある{{ n }}件は除いた。
thinned: 見やすさのため、{{ n }}点のうち{{ shown }}点（最も極端な点と、残りから無作為に選んだ点）を示した。計算にはすべての点を用いた。
scatter:
  title: "{{ x }}と{{ y }}の散布図{% if by %}（{{ by }}別）{% endif %}"
  alt: "{{ x }}と{{ y }}の散布図（{{ n }}件）。相関係数は{{ apa(r) }}である。"
  alt_constant: "{{ x }}と{{ y }}の散布図。一方の変数は、値がすべて等しい。"
  trend: 直線は{% if several %}群ごとに{% endif %}最小二乗法で当てはめた回帰直線、帯はその{{ level }}信頼区間を表す。
  no_trend: 点が3つ未満の場合と、横軸の値がすべて同じ場合には、直線を示していない。
histogram:
  title: "{{ x }}の分布{% if by %}（{{ by }}別）{% endif %}"
  alt: "{{ x }}のヒストグラム（{{ n }}件）。値は{{ low }}から{{ high }}の範囲にあり、中央値は{{ median }}である。"
box:
  title: "{{ y }}の分布{% if x %}（{{ x }}{% if by %}・{{ by }}{% endif %}別）{% endif %}"
  alt: "{{ y }}の箱ひげ図。中央値は{{ cells }}である。"
  note: 箱は第1四分位数から第3四分位数まで、箱の中の線は中央値を表す。ひげは箱から四分位範囲の{{ 1.5 | digits(1) }}倍以内で最も遠い値まで伸び、点はその外側の値を表す。
counts:
  title: "{{ x }}の度数{% if by %}（{{ by }}別）{% endif %}"
  alt: "{{ x }}の棒グラフ。度数は{{ cells }}である。"
means:
  title: "{{ y }}の平均値（{{ x }}{% if by %}・{{ by }}{% endif %}別）"
  alt: "{{ y }}の棒グラフ。平均値は{{ cells }}である。"
  note: エラーバーは平均値の{{ level }}信頼区間を表す。
curve:
  title: "{{ functions }}のグラフ"
  alt: xが{{ low }}から{{ high }}までの範囲における{{ functions }}のグラフ。
