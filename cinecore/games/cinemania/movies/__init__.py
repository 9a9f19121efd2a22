"""A Movie as it is prepared, and reading one from YAML, from notes or from a bundle."""
