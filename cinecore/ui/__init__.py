"""The widgets that pages share. Nothing here decides a rule."""
