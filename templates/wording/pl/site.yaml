categories: Według kategorii
uncategorised: Pozostałe
alphabet: Alfabetycznie
other_letters: "#"
see: {before: ", zob. ", after: ""}
endings: a ą e ę i o u y ia ią ie ię ii iu em om ów ej ym im ch ach ami ego emu iem iej owi ych ymi ich imi iach iami iego
