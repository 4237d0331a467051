# Answer scales that questionnaires commonly use, lowest answer first. A list holds the wordings of
# one answer. `middle` may be absent from a questionnaire, and the answers above it then move down.
- answers:
    - [strongly disagree]
    - [disagree]
    - [neither agree nor disagree, neutral, undecided]
    - [agree]
    - [strongly agree]
  middle: 3
- answers:
    - [strongly disagree]
    - [somewhat disagree]
    - [neither agree nor disagree, neutral]
    - [somewhat agree]
    - [strongly agree]
  middle: 3
- answers:
    - [strongly disagree]
    - [disagree]
    - [somewhat disagree, slightly disagree]
    - [neither agree nor disagree, neutral]
    - [somewhat agree, slightly agree]
    - [agree]
    - [strongly agree]
  middle: 4
- answers:
    - [never]
    - [rarely, seldom]
    - [sometimes, occasionally]
    - [often, frequently]
    - [always, very often]
- answers:
    - [never]
    - [almost never]
    - [sometimes]
    - [fairly often]
    - [very often]
- answers:
    - [not at all]
    - [slightly, a little]
    - [moderately]
    - [very, quite a bit]
    - [extremely]
- answers:
    - [very dissatisfied]
    - [dissatisfied, somewhat dissatisfied]
    - [neither satisfied nor dissatisfied, neutral]
    - [satisfied, somewhat satisfied]
    - [very satisfied]
  middle: 3
- answers:
    - [very unlikely]
    - [unlikely]
    - [neutral]
    - [likely]
    - [very likely]
  middle: 3
- answers:
    - [very poor, very bad]
    - [poor, bad]
    - [fair, average]
    - [good]
    - [very good, excellent]
- answers:
    - [poor]
    - [fair]
    - [good]
    - [very good]
    - [excellent]
- answers:
    - [very low]
    - [low]
    - [medium, moderate, average]
    - [high]
    - [very high]
- answers:
    - [zdecydowanie się nie zgadzam, zdecydowanie nie zgadzam się, całkowicie się nie zgadzam]
    - [raczej się nie zgadzam, raczej nie zgadzam się, nie zgadzam się]
    - [nie mam zdania, trudno powiedzieć, "ani się zgadzam, ani się nie zgadzam", "ani się zgadzam, ani nie zgadzam"]
    - [raczej się zgadzam, zgadzam się]
    - [zdecydowanie się zgadzam, zdecydowanie zgadzam się, całkowicie się zgadzam]
  middle: 3
- answers:
    - [zdecydowanie się nie zgadzam, zdecydowanie nie zgadzam się]
    - [nie zgadzam się]
    - [raczej się nie zgadzam, raczej nie zgadzam się]
    - [nie mam zdania, trudno powiedzieć, "ani się zgadzam, ani się nie zgadzam"]
    - [raczej się zgadzam]
    - [zgadzam się]
    - [zdecydowanie się zgadzam]
  middle: 4
- answers:
    - [zdecydowanie nie]
    - [raczej nie, nie]
    - [trudno powiedzieć, "ani tak, ani nie", nie mam zdania]
    - [raczej tak, tak]
    - [zdecydowanie tak]
  middle: 3
- answers:
    - [nigdy]
    - [rzadko]
    - [czasem, czasami]
    - [często]
    - [zawsze, bardzo często]
- answers:
    - [nigdy]
    - [prawie nigdy]
    - [czasem, czasami]
    - [dość często]
    - [bardzo często]
- answers:
    - [bardzo źle]
    - [źle, raczej źle]
    - [przeciętnie, średnio, "ani dobrze, ani źle"]
    - [dobrze, raczej dobrze]
    - [bardzo dobrze]
  middle: 3
- answers:
    - [bardzo niezadowolony]
    - [niezadowolony, raczej niezadowolony]
    - ["ani zadowolony, ani niezadowolony"]
    - [zadowolony, raczej zadowolony]
    - [bardzo zadowolony]
  middle: 3
- answers:
    - [bardzo niski, bardzo niska, bardzo niskie]
    - [niski, niska, niskie]
    - [średni, średnia, średnie]
    - [wysoki, wysoka, wysokie]
    - [bardzo wysoki, bardzo wysoka, bardzo wysokie]
- answers:
    - [全くそう思わない, まったくそう思わない]
    - [あまりそう思わない, そう思わない]
    - [どちらともいえない, どちらとも言えない, どちらでもない]
    - [ややそう思う, そう思う]
    - [とてもそう思う, 非常にそう思う, 強くそう思う]
  middle: 3
- answers:
    - [そう思わない]
    - [あまりそう思わない, どちらかといえばそう思わない]
    - [どちらともいえない, どちらとも言えない, どちらでもない]
    - [ややそう思う, どちらかといえばそう思う]
    - [そう思う]
  middle: 3
- answers:
    - [全くあてはまらない, まったくあてはまらない, 全く当てはまらない]
    - [あまりあてはまらない, あまり当てはまらない, あてはまらない, 当てはまらない]
    - [どちらともいえない, どちらとも言えない, どちらでもない]
    - [ややあてはまる, やや当てはまる, あてはまる, 当てはまる]
    - [とてもあてはまる, よくあてはまる, 非常にあてはまる, とても当てはまる, よく当てはまる]
  middle: 3
- answers:
    - [あてはまらない, 当てはまらない]
    - [あまりあてはまらない, あまり当てはまらない, ややあてはまらない]
    - [どちらともいえない, どちらとも言えない, どちらでもない]
    - [ややあてはまる, やや当てはまる]
    - [あてはまる, 当てはまる]
  middle: 3
- answers:
    - [全くない, まったくない]
    - [ほとんどない, あまりない, めったにない]
    - [ときどきある, 時々ある]
    - [よくある, しばしばある]
    - [いつもある, 常にある]
- answers:
    - [とても不満, 非常に不満]
    - [やや不満, 不満]
    - [どちらともいえない, どちらとも言えない, 普通, ふつう]
    - [やや満足, 満足]
    - [とても満足, 非常に満足]
  middle: 3
- answers:
    - [不満]
    - [やや不満]
    - [どちらともいえない, どちらとも言えない, 普通, ふつう]
    - [やや満足]
    - [満足]
  middle: 3
