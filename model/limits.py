"""Limits on input, each well above real use. Past one comes a clear refusal."""

FORMAT = 1
"""The newest version of the stored formats."""

FILE_BYTES = 32 * 2**20
NESTING = 40
DOCUMENT_NODES = 200_000
"""Values in one YAML document, counting each use of an alias in full."""

EXPRESSION_LENGTH = 4_000
EXPRESSION_DEPTH = 60
EXPANDED_DEPTH = 120
"""Levels of an expression with its definitions written out."""

WORK = 5_000_000
"""Operations that one expression or effect can take, if every loop goes through its whole type."""

CALL_DEPTH = 20
"""Definitions that use one another, in a chain."""

MEASURE_PARTS = 48
LARGEST_NUMBER = 10**15
SMALL_FACTOR = 16
"""Possible values of a divisor, and of one side of a product."""

NUMBER_SPAN = 4_096
"""From the least to the greatest number that a set or bag can hold, in compiled code."""

DOMAIN_SIZE = 1_000
"""Members of a type, and keys of a table."""

CELLS = 100_000
"""Values in one state variable or constant."""

CHOICES = 100_000
"""Ways to choose one row's parameters."""

FORCED_STEPS = 5_000
"""Forced rows, or windows passed, in a row."""

TURNS = 40
"""That a question looks ahead from a position."""

STEP_WORDS = 100
QUESTION_LENGTH = 20_000
IMPLYING_STEPS = 60
"""In a question that leaves something for its steps to imply."""
QUERY_LENGTH = 2_000
LINE_BYTES = 2**20
"""In a line of the conformance protocol."""
