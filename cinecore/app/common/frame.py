"""What is around every page."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Template

import streamlit as st

from cinecore.app.server.internals import CONNECTION_STATE, SELECTORS
from cinecore.app.server.pictures import address
from cinecore.app.widgets.basics import plain_errors, run_in_browser
from cinecore.media.art.tokens import logo, tab_icon

_APP = Path(__file__).parents[1]
# In a narrow window the menu is a drawer, which Streamlit leaves lying over the page that has been chosen.
_CLOSE_THE_MENU = Template("""
document.onclick = ({target}) => {
  if (target.closest('$narrow_menu_link')) document.querySelector('$narrow_menu_closer button').click();
};
""").substitute(SELECTORS)
# There it also wraps the pages under More so that its list is malformed. A screen reader is given plain links instead.
_UNLIST_THE_MENU = Template("""
window.menuWatcher ??= new MutationObserver(() => {
  const list = document.querySelector('$narrow_menu_list');
  if (list) for (const part of [list, ...list.querySelectorAll(':scope > div')]) part.setAttribute('role', 'none');
});
window.menuWatcher.observe(document.body, {childList: true, subtree: true});
""").substitute(SELECTORS)
# After a restart, the server knows none of the widgets on the page, and would drop the first edit. So the page is run
# again, by Streamlit's own key. A board does that by itself.
_RUN_AGAIN_WHEN_BACK = Template("""
window.connectionWatcher ??= new MutationObserver(([{target}]) => {
  if (!target.matches('$connected') || document.querySelector('.board')) return;
  for (const type of ['keydown', 'keyup']) {
    document.body.dispatchEvent(new KeyboardEvent(type, {key: 'r', code: 'KeyR', keyCode: 82, bubbles: true}));
  }
});
window.connectionWatcher.observe(document.querySelector('$app'), {attributeFilter: ['$connection']});
""").substitute(SELECTORS, connection=CONNECTION_STATE)


@contextmanager
def frame() -> Iterator[None]:
    """Set the page up and style it, and show a user's error from the `with` block as a message."""
    st.set_page_config(page_title="Cinecore", layout="wide")
    st.html(_styles(address(logo)))
    # Given a picture for the tab, Streamlit would import NumPy and Pillow.
    set_the_icon = f'document.querySelector("link[rel~=icon]").href = "{address(tab_icon)}";'
    run_in_browser(set_the_icon + _CLOSE_THE_MENU + _UNLIST_THE_MENU + _RUN_AGAIN_WHEN_BACK, once="frame")
    with plain_errors():
        yield


@cache
def board_styles() -> str:
    """Give the stylesheets that every board needs. They must suit the oldest browser that a guest may have."""
    return _joined(*sorted(_APP.glob("board/*.css")), *sorted(_APP.parent.glob("games/*/screens/style.css")))


@cache
def _styles(logo_address: str) -> str:
    pages = Template(_joined(*sorted(_APP.glob("common/styles/*.css"))))
    return f"<style>{board_styles()}{pages.substitute(SELECTORS, logo=logo_address)}</style>"


def _joined(*sheets: Path) -> str:
    return "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
