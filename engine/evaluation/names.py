"""The strategies and the figures, by name. It loads no engine, so the command line can list them."""

RULES, RULES_AND_MODEL = "rules", "rules+model"
WINDOWS = {"last-3": 3, "history": 0}  # the turns that the model sees; 0 is all
STRATEGIES = (RULES, RULES_AND_MODEL, *WINDOWS, "summary")

CONVERSATIONS, FIRST_MESSAGES = "conversations", "first messages"  # the kinds of run

STAGES = ("understanding", "state", "rewrite", "reply")

# rules/pages/reports.yaml has what a report calls each figure, outcome and list.
FIGURES = (
    *("joint", "retained", "silent", "step", "passed", "blind", "updated", "referred", "rewrite", "reply"),
    *("solved", "caught", "confirmed", "asked", "model", "premature", "tokens_per_turn", "median_ms", "p95_ms"),
)
AMOUNTS = ("premature", "tokens_per_turn", "median_ms", "p95_ms")  # the others are percentages
LOWER_IS_BETTER = ("silent", "passed", "blind", "asked", "model", "wrong", *AMOUNTS)

MESSAGE_FIGURES = ("right", "reached", "wrong")
OUTCOMES = ("right", "offered", "wrong", "missed", "quoted", "declined")
MESSAGE_LISTS = ("confusions", "missed", "out_of_scope_answered", "quoted", "offered")
