"""How people look, as data. The art that draws them is in `media/art`."""
