"""Sentences and their kinds, tense, and the verb that a date goes with."""
