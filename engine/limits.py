"""What keeps a turn quick and a conversation small. See Limits in docs/architecture.md, and its links."""

MESSAGE_LENGTH = 4000  # characters
OPEN_TASKS = 10
CLOSED_TASKS = 20  # finished or cancelled ones that are kept
UNDO_DEPTH = 10
TEXT_LENGTH = 200  # characters in a text value or a note
LIST_LENGTH = 50  # values in a `many` slot
QUOTED = 30  # characters of a message that a reply repeats
NOTES = 10  # on one task
OFFERS = 20  # values that the assistant named and that the user can still point at
WAITING_QUESTIONS = 3
CONSTRAINTS = 30  # in the summary of talk that no intent covers
WITHDRAWN = 10  # constraints that it remembers as given up, and things to do
UNSUMMARIZED = 10  # messages that wait for it
REMEMBERED_MESSAGES = 32  # message ids and transcript entries of a conversation in memory
CONVERSATIONS = 10_000  # in memory; the one that has been idle longest goes first
LEASE = 10.0  # seconds for which a process that has died still holds its conversations
STORE_TIMEOUT = 3.0  # seconds after which a store counts as down
ACTION_THREADS = 500  # sync actions that async code runs at once
WEBHOOK_ANSWER = 2**20  # bytes
REQUEST_BODY = 2**20  # bytes, by default
ID_LENGTH = 256  # characters in a conversation's or a message's id, over HTTP
ATTACHMENTS = 20  # with one message, over HTTP
HISTORY_MESSAGES = 200  # from the user, in a chat that has no id
HISTORY_LENGTH = 10_000  # characters in those
