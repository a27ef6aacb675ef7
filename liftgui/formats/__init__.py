"""Reading and writing files of cases and answers. This package uses no Qt.

`source` yields text, `samples` finds the samples if `page` says that the text is a statement,
`scanner` turns it into rows of numbers, and `parser` turns the rows into cases. `reader` runs these
steps, or `table` if a header row names the columns, and `data_set` adds answers, folders and zips.
"""
