import streamlit as st

from cinecore.ui import guests

guests.welcome(st.query_params.get("token"))
