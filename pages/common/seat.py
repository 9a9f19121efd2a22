"""A player's phone."""

import streamlit as st

from cinecore.app.common import guests

guests.welcome(st.query_params.get("token"))
