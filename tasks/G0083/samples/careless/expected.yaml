# The view leaves out a table, which fails only the tests that need it.
gates: {G3: true}
solved: false
craft: 6.67
