"""The strategies and the figures, by name. It loads no engine, so the command line can list them."""

RULES, RULES_AND_MODEL = "rules", "rules+model"
WINDOWS = {"last-3": 3, "history": 0}  # the turns that the model sees; 0 is all
STRATEGIES = (RULES, RULES_AND_MODEL, *WINDOWS, "summary")

CONVERSATIONS, FIRST_MESSAGES = "conversations", "first messages"  # the kinds of run

STAGES = ("understanding", "state", "rewrite", "reply")

# Each figure that a report shows, and what it is called there.
FIGURES = {
    "joint": "Whole state right",
    "retained": "Constraints retained",
    "silent": "Silent errors",
    "step": "Right, from a right state",
    "passed": "Not sure, from a right state",
    "blind": "Wrong though sure, from a right state",
    "updated": "State updates made",
    "referred": "Turns that point back",
    "rewrite": "Rewrite consistent",
    "reply": "Reply agrees with rewrite",
    "solved": "Hard turns solved",
    "caught": "Ambiguous turns caught",
    "confirmed": "Yeses that confirmed",
    "asked": "Plain turns not settled by rule",
    "model": "Turns that went to a model",
    "premature": "Tasks finished without a yes",
    "tokens_per_turn": "Tokens a turn",
    "median_ms": "Median latency, ms",
    "p95_ms": "95th percentile, ms",
}
AMOUNTS = ("premature", "tokens_per_turn", "median_ms", "p95_ms")  # the others are percentages
LOWER_IS_BETTER = ("silent", "passed", "blind", "asked", "model", "wrong", *AMOUNTS)

# The figures of first messages, and what each counts.
MESSAGE_FIGURES = {
    "right": "Messages in scope that open their task or get their answer, and nothing else",
    "reached": "Those, and the ones whose entry is among at most three suggestions",
    "wrong": "Messages, in scope or not, that open another task or get another answer",
}
OUTCOMES = ("right", "offered", "wrong", "missed", "quoted", "declined")
# The lists of messages in a summary, and their titles.
MESSAGE_LISTS = {
    "confusions": "Confused (label → what came instead)",
    "missed": "Missed outright",
    "out_of_scope_answered": "Out of scope, but answered",
    "quoted": "Quoted from a document, which is neither right nor wrong",
    "offered": "Reached only by a suggestion",
}
