"""Recorded sound, and the words in it. Only `ear`, and parts of `sounds` and `models`, need the `studio` extra."""
