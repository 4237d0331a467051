title: 信頼性分析
method:
  alpha: "{% if several %}各{% endif %}尺度の内的整合性をCronbachのα係数[@cronbach1951]で評価し、*F*分布に基づく信頼区間[@feldt1987]を求めた。"
  omega: McDonaldのω係数[@mcdonald1999]は、最尤法で推定した1因子モデルから算出した。
  no_omega: "{% if names %}{{ names }}については、{% endif %}1因子モデルの適切な解が得られなかったため、ω係数は報告しない。"
  reversed: "逆転項目である{{ names }}は得点を反転した。"
  listwise: 各尺度の分析には、その尺度の全項目に欠測のないケースを用いた。
result:
  acceptable: "{% if name %}「{{ name }}」{% endif %}尺度（{{ k }}項目）の内的整合性は十分であった（{{ apa(stats) }}）。"
  low: "{% if name %}「{{ name }}」{% endif %}尺度（{{ k }}項目）の内的整合性は低かった（{{ apa(stats) }}）。"
  range: 各尺度のα係数は{{ least }}〜{{ most }}であった。
weak: "{% if name %}「{{ name }}」尺度では、{% endif %}{{ items }}の修正済み項目合計相関が{{ bound }}を下回った。"
mention:
  scales: 信頼性係数を@tbl-self-scalesに示す。
  items: 信頼性係数を@tbl-self-scalesに、項目ごとの統計量を@tbl-self-itemsに示す。
doubts:
  negative: "{{ items }}は、{% if name %}「{{ name }}」尺度の{% endif %}残りの項目の合計と負の相関を示した。逆転項目の処理に誤りがないか確認する必要がある。"
  low: "{% if names %}{{ names }}の{% endif %}α係数は慣例的な目安である{{ bound }}[@nunnally1994]を下回っており、この得点に基づく結果は慎重に解釈する必要がある。"
heads:
  all: 全項目
  scale: 尺度
  n_items: 項目数
  mean_r: 平均*r*
  item_rest: 修正済み項目合計相関
  alpha_if_dropped: 項目削除時のα
  reversed: "{{ name }}（R）"
tables:
  scales: 尺度の内的整合性
  items: 項目ごとの統計量
notes:
  scales: αはCronbachのα係数、CIはその信頼区間、{% if omega %}ωはMcDonaldのω係数、{% endif %}平均*r*は項目間相関の平均である。
  listwise: 欠測のあるケースは、SPSSと同様に除外した（Rのpsychはペアごとに除外する）。
  items: 修正済み項目合計相関は、各項目と残りの項目の合計との相関である。
  reversed: （R）は逆転項目であり、反転後の値を示す。
figures:
  title: Cronbachのα係数と{{ level }}信頼区間
  axis: Cronbachのα係数
  alt: α係数の図。{{ found }}。
  note: 破線は慣例的な目安である{{ bound }}を示す。
code:
  function: 1つの尺度の信頼性係数と項目ごとの統計量
  scales: 各尺度とその逆転項目
