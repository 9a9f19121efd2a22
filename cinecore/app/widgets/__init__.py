"""Streamlit widgets that the pages of every game use."""
