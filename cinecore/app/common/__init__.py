"""The screens that all the games have in common."""
