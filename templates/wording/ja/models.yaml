overall:
  some: モデルはヌルモデルより当てはまりが有意によく（{{ test }}）、{{ index }}は{{ r2 }}であった。
  none: モデルはヌルモデルより当てはまりが有意によいとはいえず（{{ test }}）、{{ index }}は{{ r2 }}であった。
term:
  some: 「{{ name }}」の項は全体として有意であった（{{ test }}）。
  none: 「{{ name }}」の項は全体として有意ではなかった（{{ test }}）。
forest:
  odds_ratio:
    title: オッズ比と{{ level }}信頼区間
    axis: オッズ比（対数目盛）
  rate_ratio:
    title: 発生率比と{{ level }}信頼区間
    axis: 発生率比（対数目盛）
  coefficient:
    title: 固定効果と{{ level }}信頼区間
    axis: 非標準化係数
  alt: 推定値とその信頼区間。{% if names %}{{ names }}との関連は有意である。{% else %}有意な関連はない。{% endif %}
  note: 破線は関連がない場合を表す。
predicted:
  title: "{{ name }}（{{ outcome }}）"
  alt: "{{ names }}の値ごとの{{ title }}。"
probabilities:
  title: "{{ outcome }}の各カテゴリの予測確率"
  axis: 予測確率
  mention: 各カテゴリの予測確率を@fig-self-probabilitiesに示す。
  held: 他の説明変数は平均値（カテゴリ変数と2値変数は参照カテゴリ）に固定した。
code:
  fit: モデルの推定
  odds_ratios: オッズ比と信頼区間
