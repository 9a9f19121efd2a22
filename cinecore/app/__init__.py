"""The app: its server, its board and its screens. Nothing here decides a rule."""
