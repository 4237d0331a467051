title: 負の二項回帰分析
method: "{{ outcome }}を目的変数、{{ predictors }}を説明変数とし、分散をμ + μ²/θとする対数リンクの負の二項回帰モデル[@cameron2013]を最尤法で推定した。"
dispersion:
  some: 過分散が認められ（{{ apa(theta, se) }}）、モデルはポアソンモデルより当てはまりが有意によかった（{{ test }}、片側検定）。
  none: モデル（{{ apa(theta, se) }}）は、ポアソンモデルより当てはまりが有意によいとはいえなかった（{{ test }}、片側検定）。
coefficients:
  title: 負の二項回帰分析の係数
code:
  fit: 尤度が最大となるθでのモデルの推定
  dispersion: θの推定値とポアソンモデルとの比較
