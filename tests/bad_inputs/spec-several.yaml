titel: T
layout: glosary
formats: [html, word]
published: 2.01.2027
style: {decimal: ',', font_size: 40, margins: 2.5}
