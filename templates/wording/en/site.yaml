# Plain text, for the index.
categories: By category
uncategorised: Other
alphabet: A to Z
other_letters: "#"
see: {before: ", see ", after: ""}
endings: s es ies y ed ing e ion ions  # search takes these off a word
