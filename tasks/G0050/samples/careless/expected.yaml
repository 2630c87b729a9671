# One table without a key: the earlier promises.
correctness: 40
craft: 13.33
