correctness: 40
craft: 13.33
