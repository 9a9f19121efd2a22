"""The lines of a script, and one module for each format it is exported in."""
