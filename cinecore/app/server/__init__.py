"""The web server: how it starts, who may come in, and which saves it has open."""
