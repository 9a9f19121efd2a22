"""The Movies page, and marking up notes."""
