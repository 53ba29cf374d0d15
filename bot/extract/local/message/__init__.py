"""A whole message becomes its requests. `reader` is the place to start."""
