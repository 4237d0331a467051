title: "{% if pca %}主成分分析{% else %}探索的因子分析{% endif %}"
method:
  minres: "{{ k }}項目の相関行列（Pearsonの積率相関係数）に対して最小残差法[@harman1966]による探索的因子分析を行った。"
  ml: "{{ k }}項目の相関行列（Pearsonの積率相関係数）に対して最尤法による探索的因子分析を行った。"
  pa: "{{ k }}項目の相関行列（Pearsonの積率相関係数）に対して反復主因子法による探索的因子分析を行った。"
  pca: "{{ k }}項目の相関行列（Pearsonの積率相関係数）に対して主成分分析を行った。"
  varimax: 回転には、直交回転であるバリマックス回転[@kaiser1958]を用いた。
  oblimin: 回転には、{% if pca %}成分{% else %}因子{% endif %}間の相関を許すオブリミン回転を用いた。
  promax: 回転には、{% if pca %}成分{% else %}因子{% endif %}間の相関を許すプロマックス回転[@hendrickson1964]を用いた。
  parallel: "{% if pca %}成分{% else %}因子{% endif %}数は平行分析[@horn1965]により決定した。"
  fixed: "{% if pca %}成分{% else %}因子{% endif %}数は分析者が指定し、平行分析[@horn1965]の結果と照合した。"
checks:
  adequacy: Kaiser–Meyer–Olkinの標本妥当性の測度[@kaiser1974]は{{ kmo }}であり、Bartlettの球面性検定は{% if significant %}有意であった{% else %}有意ではなかった{% endif %}（{{ apa(test) }}）。{% if suitable %}したがって、データはこの分析に適していると判断した。{% endif %}
  items: "{{ items }}では、標本妥当性の測度が{{ bound }}を下回った。"
result:
  parallel: 平行分析では、{% if n == 0 %}固有値がランダムデータの値を上回る{% if pca %}成分{% else %}因子{% endif %}は認められなかった{% else %}{{ n }}{% if pca %}成分{% else %}因子{% endif %}が示唆された{% endif %}。
  explained: "{{ n }}{% if pca %}成分{% else %}因子{% endif %}解は、項目の全分散の{{ share }}を説明した。"
structure:
  simple: すべての項目が、{% if several %}1つの{% if pca %}成分{% else %}因子{% endif %}にのみ{% endif %}絶対値{{ bound }}以上の負荷量を示した。
  unloaded: "{{ items }}は、絶対値{{ bound }}以上の負荷量を示さなかった。"
  crossed: "{{ items }}は、複数の{% if pca %}成分{% else %}因子{% endif %}に絶対値{{ bound }}以上の負荷量を示した。"
mention:
  scree: 固有値の推移を@fig-self-screeに示す。
  loadings: 負荷量を@tbl-self-loadingsに示す。
  oblique: 負荷量を@tbl-self-loadingsに、{% if pca %}成分{% else %}因子{% endif %}間相関を@tbl-self-correlationsに示す。
doubts:
  unsuitable: KMOの測度またはBartlettの球面性検定の結果からみて、項目間の相関はこの分析を行うには弱すぎる。この解に依拠すべきではない。
  few: データが{{ rows }}件未満、または1項目あたり{{ each }}件未満であるため、負荷量は不安定な可能性がある。
  heywood: "{{ items }}の共通性が上限に達した（Heywoodケース）。これは不適解であり、因子数が多すぎる可能性がある。"
  thin: 高い負荷量を示す項目が3つ未満の因子があり、その因子は十分に定まっていない。
heads:
  factor: "{% if pca %}成分{% else %}因子{% endif %}"
  number: "{% if pca %}成分{% else %}因子{% endif %}の番号"
  eigenvalue: 固有値
  observed: 観測データ
  chance: ランダムデータ
  variance: "{% if pca %}寄与{% else %}因子寄与{% endif %}"
  share: 寄与率（%）
tables:
  loadings: "{% if pca %}主成分{% else %}因子{% endif %}負荷量と共通性"
  correlations: "{% if pca %}成分{% else %}因子{% endif %}間相関"
  eigenvalues: 平行分析
notes:
  loadings: "{{ apa(n) }}。絶対値{{ bound }}以上の負荷量を太字で示す。*h*²は共通性である。"
  minres: 抽出法は最小残差法（SPSSの重みなし最小二乗法）。
  ml: 抽出法は最尤法。
  pa: 抽出法は反復主因子法。
  pca: 抽出法は主成分分析。
  none: 回転は行っていない。
  varimax: 回転法はKaiserの正規化を伴うバリマックス回転。
  oblimin: 回転法はオブリミン回転で、Rと同様にKaiserの正規化は行っていない（SPSSは正規化する）。
  promax: 回転法はRと同じプロマックス回転（べき指数4）で、SPSSの結果とはわずかに異なる。
  oblique: 値はパターン係数であり、寄与は{% if pca %}成分{% else %}因子{% endif %}間相関を考慮して求めた。
  chance: 固有値は相関行列のものである。ランダムデータの値は、無相関の正規変数からなる{{ samples }}標本の{{ rank }}パーセンタイルである。
figures:
  scree: スクリープロットと平行分析
  alt: スクリープロット。ランダムデータの値を上回る上位の固有値は{{ n }}個である。
code:
  adequacy: KMOの測度とBartlettの球面性検定
  seed: Rのset.seed()と同じ乱数列
  parallel: 平行分析（相関行列はBartlett分解により生成）
  fit: 抽出と回転
  components: 主成分
  minres: 最小残差法（反復主因子法は同じ解に収束する）
  pa: 反復主因子法
  none: 回転なし
  varimax: Kaiserの正規化を伴うバリマックス回転
  oblimin: オブリミン回転
  promax: バリマックス回転に続くプロマックス回転
  order: 各列の合計が正になるよう符号をそろえ、寄与の大きい順に並べる
