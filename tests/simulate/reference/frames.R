# Writes frames.json, the data that each script under scripts/ leaves in `d`.
# Run from this folder, in a UTF-8 locale: Rscript frames.R

files <- list.files("scripts", full.names = TRUE)
frames <- lapply(files, function(file) {
  place <- new.env()
  source(file, place)
  stopifnot(is.data.frame(place$d), !any(vapply(place$d, is.matrix, NA)))
  lapply(place$d, \(column) list(values = column, levels = as.character(levels(column))))
})
names(frames) <- tools::file_path_sans_ext(basename(files))
writeLines(jsonlite::toJSON(frames, digits = I(17), na = "null"), "frames.json")
