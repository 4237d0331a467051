title: {en: Yes, of course}
