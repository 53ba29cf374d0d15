"""Changes to a stay on file. `changes` is the place to start."""
