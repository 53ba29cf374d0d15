"""Reports of travel become legs. `assembly` is the place to start."""
