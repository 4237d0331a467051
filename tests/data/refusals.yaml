# A file, what the spec says of it, the column that is then used, and the error.

- name: an empty file
  csv: ""
  error: |-
    error: a.csv is empty
      a.csv
      hint: it needs a row of column names

- name: a header alone
  csv: "x,y\n"
  error: |-
    error: a.csv has no rows of data
      a.csv
      hint: it needs a row of column names, then a row for each case

- name: no header
  csv: "1,2\n3,4\n"
  error: |-
    error: a.csv starts with numbers, where the column names should be
      a.csv:1
      hint: add a row of names; if these are the names, add under 'data':
        header_row: 1

- name: a short row
  csv: "x,y\n1,2\n3\n4,5\n"
  error: |-
    error: this row has 1 cell, but the header of a.csv has 2
      a.csv:3
      hint: give it a cell for each column; or to leave it out, add under 'data':
        skip_rows: [3]

- name: a long row
  csv: "x,y\n1,2\n3,4,5\n6,7\n"
  error: |-
    error: this row has 3 cells, but the header of a.csv has 2
      a.csv:3
      hint: put quotes around a cell that holds ','; or if that is not the separator, add under 'data':
        separator: ";"

- name: an open quotation
  csv: "x,y\n1,a\n2,\"b\n3,c\n"
  error: |-
    error: a quotation in this row of a.csv is never closed
      a.csv:3
      hint: close it, and write a quotation mark inside a cell as ""

- name: a row of totals
  csv: "x,y\na,1\nb,2\nTotal,3\n"
  error: |-
    error: this row looks like a total or a note, not a case
      a.csv:4
      hint: to leave it out, add under 'data':
        skip_rows: [4]
      if it is a case, move it to the middle of the file

- name: not text
  csv: "x,y\n1,\u0000\u0000\u0000\u0000\u0001\u0002"
  data: "encoding: utf-8"
  error: |-
    error: a.csv is not a text file
      a.csv
      hint: if it is a spreadsheet or an SPSS file, give it the right extension

- name: the wrong encoding
  csv: "x,y\n1,2\n3,ż\n"
  data: "encoding: ascii"
  error: |-
    error: a.csv is not ascii text
      a.csv:3
      hint: save it as UTF-8, or to name its encoding, add under 'data':
        encoding: cp1250

- name: no such encoding
  csv: "x\n1\n"
  data: "encoding: base64"
  error: |-
    error: no encoding 'base64'
      spec.yaml:1:31
      1 | data: {file: a.csv, encoding: base64}
        |                               ^^^^^^
      hint: common ones are utf-8, cp1250, cp932, cp1252 and utf-16

- name: no such separator
  csv: "x\n1\n"
  data: "separator: ab"
  error: |-
    error: 'ab' can't be a separator
      spec.yaml:1:32
      1 | data: {file: a.csv, separator: ab}
        |                                ^^
      hint: write ",", ";", "|", tab or space

- name: a sheet of a text file
  csv: "x\n1\n"
  data: "sheet: 2"
  error: |-
    error: 'sheet' doesn't apply to a .csv file
      spec.yaml:1:1
      1 | data: {file: a.csv, sheet: 2}
        | ^^^^
      hint: remove it

- name: a header below the end
  csv: "x\n1\n"
  data: "header_row: 9"
  error: |-
    error: row 9 of a.csv holds no column names
      spec.yaml:1:1
      1 | data: {file: a.csv, header_row: 9}
        | ^^^^
      hint: 'header_row' counts the file's rows from 1

- name: skipping the header
  csv: "x\n1\n"
  data: "skip_rows: [1]"
  error: |-
    error: row 1 of a.csv is not a row of data, so it can't be skipped
      spec.yaml:1:1
      1 | data: {file: a.csv, skip_rows: [1]}
        | ^^^^
      hint: 'skip_rows' counts the file's rows from 1

- name: no such column
  csv: "x,y\n1,2\n"
  use: "xx"
  error: |-
    error: no column 'xx' in a.csv
      hint: did you mean 'x'?

- name: a comma before three digits
  csv: "x\ty\n12\ta\n1,234\tb\n"
  use: "x"
  error: |-
    error: '1,234' in column 'x' could be a fraction or 1234
      a.csv:3
      hint: if it is a fraction, add under 'data':
        decimal: comma
      if not, add under 'data':
        decimal: point

- name: a point before three digits
  csv: "x;y\n1.234;2,5\n"
  use: "x"
  error: |-
    error: '1.234' in column 'x' could be a fraction or 1234
      a.csv:2
      hint: if it is a fraction, add under 'data':
        decimal: point
      if not, add under 'data':
        decimal: comma

- name: typed with both marks
  csv: "x\ty\n1.75\ta\n1,805\tb\n"
  use: "x"
  error: |-
    error: '1,805' in column 'x' could be a fraction or 1805
      a.csv:3
      hint: if it is a fraction, add under 'data':
        decimal: comma
      if not, add under 'data':
        decimal: point

- name: a comma in two roles
  csv: "x\ty\n1,5\ta\n1,234,567\tb\n"
  use: "x"
  error: |-
    error: column 'x' has both '1,5' and '1,234,567'
      a.csv:3
      hint: write its numbers with one decimal mark

- name: a word among numbers
  csv: "x,y\n1,\"a\nb\"\n\n2,c\nbrak,d\n"
  use: "x"
  error: |-
    error: column 'x' holds numbers, but also 'brak'
      a.csv:6
      hint: mend the cell; or if it means no answer, add under 'data':
        missing: {x: [brak]}
      if the values are categories, add under 'variables':
        x: {type: nominal}

- name: None among numbers
  csv: "x\n1\n2\nNone\n"
  use: "x"
  error: |-
    error: column 'x' holds numbers, but also 'None'
      a.csv:4
      hint: mend the cell; or if it means no answer, add under 'data':
        missing: {x: [None]}
      if the values are categories, add under 'variables':
        x: {type: nominal}

- name: infinity
  csv: "x\n1\n2\ninf\n"
  use: "x"
  error: |-
    error: column 'x' holds numbers, but also 'inf'
      a.csv:4
      hint: mend the cell; or if it means no answer, add under 'data':
        missing: {x: [inf]}
      if the values are categories, add under 'variables':
        x: {type: nominal}

- name: a unit
  csv: "x\n5%\n12%\n40%\n"
  use: "x"
  error: |-
    error: column 'x' holds numbers with a unit, such as '5%'
      a.csv:2
      hint: to read the numbers alone, add under 'variables':
        x: {type: numeric}
      if the values are categories, add under 'variables':
        x: {type: nominal}

- name: two spellings
  csv: "x\nTak\nTak\nNie\ntak \n"
  use: "x"
  error: |-
    error: column 'x' has both 'Tak' and 'tak'
      a.csv:5
      hint: if they are one answer, add under 'data':
        recode: [{columns: x, values: {Tak: Tak, Nie: Nie, tak: Tak}}]
      if they are two, list the column's 'levels' under 'variables'

- name: NA among codes
  csv: "x\nEU\nNA\nAS\n"
  use: "x"
  error: |-
    error: 'NA' in column 'x' could be a code like 'EU', or no answer
      a.csv:3
      hint: if it is no answer, add under 'data':
        missing: {x: [NA]}
      if it is a code, list it under 'levels' with the others

- name: a header twice
  csv: "x,x\n1,2\n"
  use: "x"
  error: |-
    error: 2 columns of a.csv are named 'x'
      hint: to tell them apart by position, add under 'data':
        rename: {1: x_1, 2: x_2}

- name: renaming a header that stands twice
  csv: "x,x\n1,2\n"
  data: "rename: {x: y}"
  error: |-
    error: 2 columns of a.csv are named 'x'
      spec.yaml:1:30
      1 | data: {file: a.csv, rename: {x: y}}
        |                              ^
      hint: to tell them apart by position, add under 'data':
        rename: {1: x_1, 2: x_2}

- name: renaming to a name in use
  csv: "x,y\n1,2\n"
  data: "rename: {x: y}"
  error: |-
    error: two columns would be named 'y'
      spec.yaml:1:33
      1 | data: {file: a.csv, rename: {x: y}}
        |                                 ^
      hint: give each its own name; for a range of positions, write q{i}

- name: renaming past the end
  csv: "x,y\n1,2\n"
  data: "rename: {2..5: 'q{i}'}"
  error: |-
    error: a.csv has no column at position 2..5
      spec.yaml:1:30
      1 | data: {file: a.csv, rename: {2..5: 'q{i}'}}
        |                              ^^^^
      hint: its columns are numbered from 1 to 2

- name: the old name
  csv: "x,y\n1,2\n"
  data: "rename: {x: z}"
  use: "x"
  error: |-
    error: no column 'x' in a.csv
      hint: it is renamed to 'z'

- name: a dropped column
  csv: "x,y\n1,2\n"
  data: "drop: x"
  use: "x"
  error: |-
    error: no column 'x' in a.csv
      hint: it is listed under 'drop'

- name: dropping everything
  csv: "x,y\n1,2\n"
  data: "drop: x..y"
  error: |-
    error: no column is left
      spec.yaml:1:27
      1 | data: {file: a.csv, drop: x..y}
        |                           ^^^^
      hint: drop only the columns that you don't need

- name: a backward range
  csv: "x,y\n1,2\n"
  data: "drop: y..x"
  error: |-
    error: 'y' comes after 'x'
      spec.yaml:1:27
      1 | data: {file: a.csv, drop: y..x}
        |                           ^^^^
      hint: write x..y

- name: a gap in a range
  csv: "q1,q3\n1,2\n"
  data: "drop: q1..q3"
  error: |-
    error: no column 'q2' in a.csv
      spec.yaml:1:27
      1 | data: {file: a.csv, drop: q1..q3}
        |                           ^^^^^^
      hint: choose from 'q1', 'q3'

- name: missing in no column
  csv: "x,y\n1,2\n"
  data: "missing: {z: 9}"
  error: |-
    error: no column 'z' in a.csv
      spec.yaml:1:31
      1 | data: {file: a.csv, missing: {z: 9}}
        |                               ^
      hint: choose from 'x', 'y'

- name: left unmapped
  csv: "x\nNigdy\nnigdy\n"
  data: "recode: [{columns: x, values: {Nigdy: 1}}]"
  error: |-
    error: column 'x' has 'nigdy', which its 'recode' doesn't list
      a.csv:3
      hint: add each to 'values', with null for no answer:
        nigdy: 1

- name: recoded to NA
  csv: "x\na\nb\nc\n"
  data: "recode: [{columns: x, values: {a: 1, b: 2, c: NA}}]"
  use: "x"
  error: |-
    error: column 'x' holds numbers, but also 'NA'
      a.csv:4
      hint: in 'recode', write null for no answer; or for categories, add under 'variables':
        x: {type: nominal}

- name: an item out of range
  csv: "a,b\n1,2\n3,9\n"
  data: "scales: {s: {items: a..b, range: [1, 5]}}"
  error: |-
    error: item 'b' has '9', outside the scale's range of 1 to 5
      a.csv:3
      hint: mend the cell; or if it means no answer, add under 'data':
        missing: {b: [9]}

- name: an item in words
  csv: "a,b\n1,u\n"
  data: "scales: {s: {items: a..b}}"
  error: |-
    error: item 'b' holds 'u', not numbers
      spec.yaml:1:44
      1 | data: {file: a.csv, scales: {s: {items: a..b}}}
        |                                            ^
      hint: turn its answers into numbers with 'recode'

- name: reversing without a range
  csv: "a,b\n1,2\n"
  data: "scales: {s: {items: a..b, reverse: a}}"
  error: |-
    error: reversing an item needs the scale's range
      spec.yaml:1:56
      1 | data: {file: a.csv, scales: {s: {items: a..b, reverse: a}}}
        |                                                        ^
      hint: add the lowest and highest answer, as in range: [1, 5]

- name: reversing no item
  csv: "a,b\n1,2\n"
  data: "scales: {s: {items: a, reverse: b, range: [1, 5]}}"
  error: |-
    error: 'b' is not an item of this scale
      spec.yaml:1:53
      1 | data: {file: a.csv, scales: {s: {items: a, reverse: b, range: [1, 5]}}}
        |                                                     ^
      hint: add it to 'items'

- name: more answers than items
  csv: "a,b\n1,2\n"
  data: "scales: {s: {items: a..b, min_answered: 3}}"
  error: |-
    error: 'min_answered' is 3, but the scale has 2 items
      spec.yaml:1:30
      1 | data: {file: a.csv, scales: {s: {items: a..b, min_answered: 3}}}
        |                              ^
      hint: lower it, or leave it out to require every item

- name: a scale named as a column
  csv: "a,b\n1,2\n"
  data: "scales: {a: {items: a..b}}"
  error: |-
    error: a.csv already has a column 'a'
      spec.yaml:1:30
      1 | data: {file: a.csv, scales: {a: {items: a..b}}}
        |                              ^
      hint: choose another name

- name: deriving without a name
  csv: "x\n1\n"
  data: "derive: {' ': x}"
  error: |-
    error: a column's new name is empty
      spec.yaml:1:31
      1 | data: {file: a.csv, derive: {' ': x}}
        |                               ^
      hint: give it a name

- name: excluding everyone
  csv: "x\n1\n2\n"
  data: "exclude: {all: x > 0}"
  error: |-
    error: this excludes every row that is left
      spec.yaml:1:36
      1 | data: {file: a.csv, exclude: {all: x > 0}}
        |                                    ^^^^^
      hint: describe the rows to drop

- name: comparing codes with a label
  csv: "x\n1\n2\n"
  data: "exclude: {men: x != 'man'}"
  error: |-
    error: column 'x' holds numbers, never 'man'
      spec.yaml:1:41
      1 | data: {file: a.csv, exclude: {men: x != 'man'}}
        |                                         ^^^^^
      hint: compare it with a code, not a label

- name: comparing in another case
  csv: "x\nman\nwoman\n"
  data: "exclude: {men: x == 'Man'}"
  error: |-
    error: 'Man' is not a value of x
      spec.yaml:1:41
      1 | data: {file: a.csv, exclude: {men: x == 'Man'}}
        |                                         ^^^^^
      hint: did you mean 'man'?

- name: a value without a level
  csv: "x\n1\n2\n3\n"
  variables: "x: {levels: [1, 2]}"
  use: "x"
  error: |-
    error: column 'x' has '3', which its 'levels' don't list
      a.csv:4
      hint: add to its 'levels', or mend the cell; for no answer, add under 'data':
        missing: {x: [3]}

- name: labels as levels
  csv: "x\n1\n2\n"
  variables: "x: {levels: [low, high]}"
  use: "x"
  error: |-
    error: column 'x' can't have the level 'low': its values are '1', '2'
      hint: write 'levels' as a mapping from value to label, as in {1: low, 2: high}

- name: words declared numeric
  csv: "x\n1\nb\n"
  variables: "x: {type: numeric}"
  use: "x"
  error: |-
    error: column 'x' holds numbers, but also 'b'
      a.csv:3
      hint: mend the cell; or if it means no answer, add under 'data':
        missing: {x: [b]}
      if the values are categories, add under 'variables':
        x: {type: nominal}

- name: a row of units
  csv: "x,y\nkg,-\n1,2\n3,4\n5,6\n"
  error: |-
    error: this row looks like more of the header, not a case
      a.csv:2
      hint: to leave it out, add under 'data':
        skip_rows: [2]
      if it is a case, move it to the middle of the file

- name: an answer with a stop and without accents
  csv: "x\nmężczyzna\nmężczyzna\nmezczyzna.\n"
  use: "x"
  error: |-
    error: column 'x' has both 'mężczyzna' and 'mezczyzna.'
      a.csv:4
      hint: if they are one answer, add under 'data':
        recode: [{columns: x, values: {mężczyzna: mężczyzna, "mezczyzna.": mężczyzna}}]
      if they are two, list the column's 'levels' under 'variables'
