"""The troupe and the auditions."""
