"""A message is read in the light of the one before. `followups` is the place to start."""
