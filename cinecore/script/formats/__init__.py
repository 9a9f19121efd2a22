"""One module for each format that a script is exported in."""
