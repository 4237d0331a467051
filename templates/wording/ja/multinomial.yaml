title: 多項ロジスティック回帰分析
method: "{{ outcome }}を目的変数、{{ predictors }}を説明変数とする多項ロジスティック回帰モデル[@hosmer2013]を最尤法で推定した。目的変数の基準カテゴリは「{{ reference }}」とした。"
few_rows: 「{{ level }}」の件数が係数1つあたり10件に満たないため、推定値は偏り、不安定である可能性がある。
terms:
  title: 説明変数ごとの尤度比検定
  mention: これらの尤度比検定の結果を@tbl-self-termsに示す。
  note: 各検定は、その項を除いたモデルとの比較である。交互作用に含まれる項は検定していない。
versus: 「{{ category }}」対「{{ baseline }}」
compared: 「{{ baseline }}」に対する「{{ category }}」のオッズについては、次の結果が得られた。
effect:
  number:
    positive: "{{ name }}の値が大きいほど、「{{ category }}」のオッズは有意に高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}の値が大きいほど、「{{ category }}」のオッズは有意に低かった（{{ apa(stats) }}）。"
  level:
    positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より「{{ category }}」のオッズが有意に高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より「{{ category }}」のオッズが有意に低かった（{{ apa(stats) }}）。"
coefficients:
  title: 多項ロジスティック回帰分析の係数
  note: "*N* = {{ n }}。目的変数は{{ outcome }}、基準カテゴリは「{{ reference }}」。*OR*はオッズ比、CIはそのWald信頼区間を表す。"
code:
  fit: 計算を安定させるため、直交化した列で推定して元の単位に戻す
  terms: 項ごとの尤度比検定
