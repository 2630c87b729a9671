correctness: 40
craft: 0
