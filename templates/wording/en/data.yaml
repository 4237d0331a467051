read: Read the data
simulate: Simulate the data
read_simulated: Read the simulated data (Python draws other random numbers than R)
empty_rows: Drop the empty rows
skipped_rows: Drop the rows that hold no case
names: Pick the columns by position and name them
guard: Remove the apostrophe that keeps a spreadsheet from taking text for a formula
text: Turn the values into plain text
spaces: Remove stray spaces
accents: Write each accented letter in one way (Unicode NFC)
empty: Mark empty text as missing
gaps: Mark the entries that stand for no answer
numbers: Turn the values into numbers
truths: Turn the values into true and false
missing: Mark the codes for missing values
recode: Recode the answers
scale: Score the scales
exclude: Exclude cases
derive: Compute new variables
filter: Keep the rows for this analysis
factors: Set the levels of the categorical variables
