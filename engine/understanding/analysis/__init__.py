"""What a message holds, whatever the state: tokens, cues, clauses and spans."""
