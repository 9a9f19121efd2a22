"""Art, sound and film. They draw and play what they are given, and open no save."""
