exposure: "{{ exposure }}の対数をオフセットとしたため、モデルは、この変数（曝露量）1単位あたりの発生率を表す。"
note: "*N* = {{ n }}。目的変数は{{ outcome }}{% if exposure %}、曝露量は{{ exposure }}{% endif %}。*IRR*は発生率比、CIはそのWald信頼区間を表す。"
effect:
  count:
    number:
      positive: "{{ name }}の値が大きいほど、{{ outcome }}の期待値は有意に大きかった（{{ apa(stats) }}）。"
      negative: "{{ name }}の値が大きいほど、{{ outcome }}の期待値は有意に小さかった（{{ apa(stats) }}）。"
    level:
      positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より{{ outcome }}の期待値が有意に大きかった（{{ apa(stats) }}）。"
      negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より{{ outcome }}の期待値が有意に小さかった（{{ apa(stats) }}）。"
  rate:
    number:
      positive: "{{ name }}の値が大きいほど、発生率は有意に高かった（{{ apa(stats) }}）。"
      negative: "{{ name }}の値が大きいほど、発生率は有意に低かった（{{ apa(stats) }}）。"
    level:
      positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より発生率が有意に高かった（{{ apa(stats) }}）。"
      negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より発生率が有意に低かった（{{ apa(stats) }}）。"
expected:
  count: 期待値
  rate: 曝露量1単位あたりの発生率
distribution:
  title: 観測された分布とモデルから期待される分布
  axis: 度数
  observed: 観測度数
  expected: 期待度数
  alt: 値ごとの観測度数と期待度数。0の観測度数は{{ observed }}、期待度数は{{ expected }}である。
  cut_off: "{{ highest }}を超える値は省略した。"
code:
  rate_ratios: 発生率比と信頼区間
  zeros: 0の観測度数と期待度数
