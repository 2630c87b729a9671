REPORT zinvalid_patterns.

DATA text TYPE string.

FIND PCRE '(a' IN text. " syntax_error: is invalid
REPLACE ALL OCCURRENCES OF REGEX `[a` IN text WITH `(`. " syntax_error: is invalid
text = match( val = text pcre = `a)` ). " syntax_error: is invalid
text = replace( val = text sub = `(` with = `[` ).
FIND '(' IN text.
FIND PCRE `[\w-.]` IN text. " syntax_error: is invalid
FIND PCRE `[\w.-]|[\d-]` IN text.
