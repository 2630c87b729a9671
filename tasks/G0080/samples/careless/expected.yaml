# The fields are widened in the structures, and their data elements stay too short.
correctness: 40
craft: 13.33
