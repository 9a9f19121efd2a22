"""The yardstick: the least that a Streamlit app can do."""

import streamlit as st

if st.button("Click"):
    st.session_state["clicks"] = st.session_state.get("clicks", 0) + 1
st.text(st.session_state.get("clicks", 0))
