title: {en: T}
languages: [en, pl]
