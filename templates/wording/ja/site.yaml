categories: 分野別
uncategorised: その他
alphabet: 五十音順
other_letters: 他
see: {before: "　→　", after: ""}
