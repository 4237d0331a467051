title: T
body: {file: "absent.{lang}.md"}
