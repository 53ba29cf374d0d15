"""Questions and commands. `queries` is the place to start."""
