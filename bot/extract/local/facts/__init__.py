"""What is said to be true of a person. `profiles` is the place to start."""
