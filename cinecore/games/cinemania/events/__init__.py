"""What can happen in Cinemania."""
