"""Faces, backdrops, posters and cards. Each is a plain function from data to SVG, for screens and paper alike."""
