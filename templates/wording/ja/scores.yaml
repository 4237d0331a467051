by_position: "{{ names }}のカテゴリは、{{ levels }}と得点化した。"
level: "{{ score }}（{{ name }}）"
item: 項目
total: 合計
share: 割合
category: カテゴリ
code:
  columns: 分析に用いる列
  complete: 分析に用いる列（欠測のない行のみ）
  table: 度数表
  likelihood: 最尤法による因子負荷量
