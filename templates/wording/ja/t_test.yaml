name: {welch: Welchの*t*検定, student: Studentの*t*検定, paired: 対応のある*t*検定, one: 1標本の*t*検定}
method:
  welch: "{{ by }}で分けた2群の間で、{{ names }}の平均値を、等分散を仮定しないWelchの*t*検定[@welch1947]により比較した。効果量には、2群の分散の平均に基づくCohenの*d*[@cohen1988]を用いた。"
  student: "{{ by }}で分けた2群の間で、{{ names }}の平均値を、等分散を仮定するStudentの*t*検定[@student1908]により比較した。効果量には、プールした標準偏差に基づくCohenの*d*[@cohen1988]を用いた。"
  paired: '{{ names }}の平均値を、対応のある*t*検定[@student1908]により比較した。効果量には、差の平均値を差の標準偏差で割ったCohenの{{ symbol("cohens_dz") }}[@cohen1988]を用いた。'
  one: "{{ names }}の平均値を、1標本の*t*検定[@student1908]により基準値{{ mu }}と比較した。効果量にはCohenの*d*[@cohen1988]を用いた。"
note:
  welch: 差は左の群から右の群を引いた値である。*d*は2群の分散の平均に基づくCohenの*d*（SPSSはプールした分散を用いる）、CIはその信頼区間を表す。
  student: 差は左の群から右の群を引いた値である。*d*はプールした標準偏差に基づくCohenの*d*、CIはその信頼区間を表す。
  paired: 差は左の測定から右の測定を引いた値である。{{ symbol("cohens_dz") }}は差の平均値を差の標準偏差で割った値、CIはその信頼区間を表す。
  one: 基準値は{{ mu }}である。*d*はCohenの*d*、CIはその信頼区間を表す。
checks:
  paired:
    normal: Shapiro–Wilk検定[@shapiro1965]では、測定間の差に正規分布からの有意な逸脱は認められなかった（{{ test }}）。
    not_normal: Shapiro–Wilk検定[@shapiro1965]では、測定間の差に正規分布からの有意な逸脱が認められた（{{ test }}）。
  one:
    normal: Shapiro–Wilk検定[@shapiro1965]では、正規分布からの有意な逸脱は認められなかった（{{ test }}）。
    not_normal: Shapiro–Wilk検定[@shapiro1965]では、正規分布からの有意な逸脱が認められた（{{ test }}）。
instead: Mann–Whitneyの*U*検定
doubts:
  variances: "{{ outcomes }}の分散が群間で異なるため、Studentの*t*検定の*p*値は正確でない可能性がある。Welchの*t*検定であれば等分散の仮定は不要である。"
  paired: 差の分布が正規分布から逸脱しており、データも{{ size }}組未満であるため、*p*値は正確でない可能性がある。Wilcoxonの符号付き順位検定でも結果を確認することが望ましい。
  one: 分布が正規分布から逸脱しており、データも{{ size }}件未満であるため、*p*値と信頼区間は正確でない可能性がある。
code:
  welch: Welchのt検定
  student: Studentのt検定
  paired: 対応のあるt検定
  one: 1標本のt検定
  effect: CohenのdとHedgesのg、およびその信頼区間
  normality: Shapiro–Wilk検定
