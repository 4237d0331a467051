title: ポアソン回帰分析
method: "{{ outcome }}を目的変数、{{ predictors }}を説明変数とする対数リンクのポアソン回帰モデル[@cameron2013]を最尤法で推定した。"
dispersion:
  passed: Pearson統計量による検定では、有意な過分散は認められなかった（{{ apa(test, ratio) }}）。
  under: ばらつきはポアソンモデルの仮定より小さく（{{ apa(ratio) }}）、検定は保守的である。
  failed: ばらつきがポアソンモデルの仮定より大きい（{{ apa(test, ratio) }}）。このため、標準誤差と*p*値は過小に評価されている。負の二項回帰分析を用いれば、この過分散を考慮できる。
coefficients:
  title: ポアソン回帰分析の係数
code:
  dispersion: Pearson統計量による過分散の確認
