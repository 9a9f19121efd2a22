"""The Troupe page."""

from cinecore.app.board import show
from cinecore.app.widgets.basics import panel
from cinecore.app.widgets.current import current_table
from cinecore.app.widgets.files import warn_of
from cinecore.games.cinemania import GAME, Traits
from cinecore.games.cinemania.screens.casting import headshot_cards, troupe
from cinecore.storage.shelf import own_file

table = current_table(GAME)
show(table, troupe.draw, style="narrow")
warn_of(Traits, own_file("cinemania", "traits"))
headshot_cards.careers(table.view())
with panel("joining"):
    troupe.join_form(table)
