name: Friedman検定
method: "{{ names }}を、同順位を補正したFriedman検定[@friedman1937]により比較した。効果量にはKendallの*W*[@kendall1939]を用いた。"
pairs: 有意であった場合はWilcoxonの符号付き順位検定[@wilcoxon1945]で多重比較を行うこととし、その*p*値は{{ how }}。
few: 欠測のないケースが{{ size }}件未満であるため、χ²分布から求めた*p*値は粗い近似にとどまる。
note: "*W*はKendallの一致係数である。"
pair_note: 'Wilcoxonの符号付き順位検定による（SPSSはDunnの検定を用いる）。標本が小さく、同順位も差が0の対もなければ、*p*値は正確法で求めた。*z*が正であれば、対の左側の測定のほうが値が高い。{{ symbol("rank_biserial") }}は順位双列相関、CIはその信頼区間（調整なし）を表す。'
code:
  test: Friedman検定とKendallのW
  pairs: 各対の符号付き順位検定と順位双列相関
