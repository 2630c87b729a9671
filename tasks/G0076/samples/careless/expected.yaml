# The include copies the built-in types, although the application has data elements.
correctness: 40
craft: 0
