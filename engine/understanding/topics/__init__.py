"""Works out which intents, FAQ entries and passages a message is about, beside what it does to the tasks in hand."""
