"""A script as a film: its shots, how they are drawn and voiced, the video and the poster."""
