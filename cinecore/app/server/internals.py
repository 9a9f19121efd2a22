"""Every name of Streamlit's that we use and that Streamlit does not promise. A test checks each against it."""

from collections.abc import Mapping
from pathlib import Path

import streamlit as st
from streamlit.web.cli import main as command_line

# The one page that it serves at every address.
PAGE = Path(st.__file__).with_name("static") / "index.html"

# Options that it leaves out of its documentation. The second is set in .streamlit/config.toml.
NO_WELCOME = "logger.hideWelcomeMessage"
NO_COLLECTION_AFTER_A_RUN = "runner.postScriptGC"

# The parts of its page that we restyle or listen to.
TEST_IDS = {
    "app": "stApp",
    "header": "stHeader",
    "main": "stMainBlockContainer",
    "element": "stElementContainer",
    "running_sign": "stStatusWidget",
    "caption": "stCaptionContainer",
    "html": "stHtml",
    "button_group": "stButtonGroup",
    "dialog": "stDialog",
    "toasts": "stToastContainer",
    "toolbar": "stToolbar",
    "menu_link": "stTopNavLink",
    "narrow_menu_list": "stSidebarNavItems",
    "narrow_menu_link": "stSidebarNavLink",
    "narrow_menu_closer": "stSidebarCollapseButton",
    "heading": "stHeading",
    "markdown": "stMarkdown",
    "alert": "stAlertContainer",
    "dropzone": "stFileUploaderDropzone",
    "page_link": "stPageLink-NavLink",
    "radio": "stRadio",
    "radio_option": "stRadioOption",
}
SELECTORS = {part: f'[data-testid="{test_id}"]' for part, test_id in TEST_IDS.items()}
SELECTORS["tertiary_button"] = 'button[kind="tertiary"]'
SELECTORS["primary_button"] = 'button[kind^="primary"]'
SELECTORS["error"] = '[data-testid="stAlertContentError"]'
SELECTORS["tag"] = "[data-tag]"
CONNECTION_STATE = "data-test-connection-state"
SELECTORS["connected"] = f'[{CONNECTION_STATE}="CONNECTED"]'


def run(script: str, options: Mapping[str, object]) -> None:
    """Do what `streamlit run` does, in this process."""
    command_line(["run", script, *(f"--{option}={value}" for option, value in options.items())], standalone_mode=False)


def runs_its_own_server() -> bool:
    """Say whether Streamlit started the server, so that its options tell where that listens. If unsure, say no."""
    return not str(getattr(st.config, "_server_mode", "asgi")).startswith("asgi")
