"""The script: its lines and their events, editing and narrating them, and the formats that they are written in."""
