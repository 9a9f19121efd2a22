"""The data folder: saves and their journals, the shelves of content, and the trash."""
