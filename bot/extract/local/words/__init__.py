"""Tags, their cues, the patterns that judge them, and which of them are names."""
