"""Recorded sound, and the words in it. Only `ear` and part of `sounds` need the `studio` extra."""
