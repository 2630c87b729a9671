# The field is wide enough for today, but still does not follow the table.
correctness: 40
craft: 13.33
