"""The Club: members, the phones that follow them, and the season."""

import os
import time

import pytest

import cinecore
from cinecore.app.common import club_page, guests, members_page, saves
from cinecore.app.server import keys, members, season, tables
from cinecore.app.server.season import the_season
from cinecore.core.boom import Boom
from cinecore.core.catalogue import find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.files.photos import headshot
from cinecore.games import cineplexity, hidden_roles
from cinecore.games.cineplexity.screens import score
from cinecore.script.looks.kept import key_of_face
from cinecore.storage.club import Member, club_file, read_club, told_apart
from tests.boards import PlainScreen, Screen, guest
from tests.games.hidden_roles.stage import dealt, smite
from tests.script.nights import the_marrow_job
from tests.sound.stage import keep, overheard, packet_at
from tests.support import DATA

PHOTO = headshot((DATA / "photo.heic").read_bytes())


def club_of(*names):
    people = [Member(name=name) for name in names]
    members.add(people)
    return people


def game_with(people, name="Warm-up", game="cineplexity", **settings):
    named = told_apart(people)
    table = tables.keep(cinecore.new(game, list(named), name=name, seed=1, **settings))
    members.seat(table, {name: member.id for name, member in named.items()})
    return table


def won_by(table, name):
    table.play(cineplexity.Point(to=name, title="Jaws"))
    table.play(cineplexity.CallItANight())
    return table


def link(table, name=None):
    return keys.token_for(keys.Seat(table.path.name, name and table.seats[name]))


def members_screen():
    return PlainScreen(members_page.draw, season.version)


def club_screen():
    return PlainScreen(club_page.draw, season.version)


def test_a_face_that_is_chosen_once_comes_to_every_later_game_and_each_save_is_whole_by_itself(data):
    ana, *_ = people = club_of("Ana", "Bo", "Cy")
    first = game_with(people)
    phone = guest(first, "Ana")
    phone.press("Choose your face")
    phone.connection.take_file(PHOTO)
    members.change(ana.id, {"hat": "bowler"}, voice="a voice")
    second = game_with(people[::-1], "Next week")
    club_file().unlink()
    for table in (first, second):
        with cinecore.open(table.path) as alone:
            look = alone.save.looks().of("Ana")
            assert (look.hat, alone.save.looks().voice("Ana")) == ("bowler", "a voice")
            assert alone.save.media_for(look.photo, None)


def test_a_phone_follows_its_member_and_the_big_screen_follows_the_table():
    ana, bo, cy, di = people = club_of("Ana", "Bo", "Cy", "Di")
    first = game_with(people[:3])
    tokens = [link(first, "Ana"), link(first, "Bo"), link(first)]
    members_screen().fill(f"name {ana.id}", "Anna")
    second = game_with([di, read_club().member(ana.id), cy], "Second")
    link(second, "Di")  # a newcomer scans first
    assert [keys.seat_for(token) for token in tokens] == [
        ("second.cinecore", "Anna"),
        ("warm-up.cinecore", "Bo"),
        ("second.cinecore", None),
    ]
    desk = Screen(second, score.draw)
    desk.press("Panel: People")
    desk.fill("A member arrives", "Bo")
    assert keys.seat_for(tokens[1]) == ("second.cinecore", "Bo")
    Screen(first, score.draw).press("Bo scores")
    assert {keys.seat_for(token).save for token in tokens} == {"warm-up.cinecore"}
    for table in (first, second):
        tables.delete(table.path)
    with pytest.raises(cinecore.Refused, match="will open the next one by itself"):
        guests.connect(tokens[0], "")
    game_with([bo, cy, di], "Third")
    assert keys.seat_for(tokens[1]) == ("third.cinecore", "Bo")


def test_two_members_of_one_name_keep_their_own_phones_and_careers():
    first, second, cy = club_of("Sam", "Sam", "Cy")
    both = won_by(game_with([cy, first, second]), "Sam 2")
    token = link(both, "Sam 2")
    alone = game_with([second, cy, *club_of("Di")], "Later")
    assert alone.players[0] == "Sam" and keys.seat_for(token) == ("later.cinecore", "Sam")
    careers = {career.member.id: (len(career.wins), career.games) for career in the_season().careers}
    assert (careers[first.id], careers[second.id]) == ((0, 1), (1, 2))


@pytest.mark.parametrize("how", ["reissue", "cut off", "remove"])
def test_a_members_every_link_can_be_cut_off_at_once(how, data):
    old = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], path=data / "old.cinecore")
    before_joining, ana = link(old, "Ana"), Member(name="Ana")
    members.take_in(ana, {"old.cinecore": "Ana"})
    table = game_with([ana, *club_of("Bo", "Cy")])
    other, connection = link(table, "Bo"), guests.connect(before_joining, "")
    assert connection.seat == ("warm-up.cinecore", "Ana")
    if how == "reissue":
        keys.token_for(connection.seat, reissue=True)
    else:
        members_screen().press(*(["Cut Ana off"] if how == "cut off" else ["Remove Ana", "Remove Ana for good"]))
    assert keys.seat_for(before_joining) is None and keys.seat_for(other)
    with pytest.raises(cinecore.Refused, match="ask the Director"):
        connection.drawing()


def test_removing_a_member_can_take_their_photo_and_voice_out_of_every_save_and_copy(data):
    ana, *_ = people = club_of("Ana", "Bo", "Cy")
    members.change(ana.id, {}, photo=PHOTO, voice="a voice")
    kept, binned = game_with(people), game_with(people, "Binned")
    hers, his = overheard(ended=time.time() - 100), overheard([(5, 9), (26, 29)])
    keep(kept, "Ana", hers)
    keep(kept, "Bo", his)
    os.utime(kept.path, (0, 1e9))
    tables.find_to_play(kept.path.name)  # which makes a backup
    tables.delete(binned.path)
    members_screen().press("Remove Ana", f"erase {ana.id}", "Remove Ana for good")
    files = b"".join(path.read_bytes() for path in data.rglob("*") if path.is_file())
    sounds = [packet_at(one.began + at) in files for one, at in ((hers, 27), (his, 7), (his, 27))]
    assert sounds == [False, False, True]  # she may be overheard around his line
    assert PHOTO[200:300] not in files and kept.save.looks().voice("Ana") == ""
    assert [line.speaker for line in Boom(kept.save).lines()] == ["Bo"]
    assert kept.path.stat().st_mtime == 1e9
    assert [member.name for member in read_club().members] == ["Bo", "Cy"]


def test_the_first_visit_offers_the_people_of_the_saves_and_asks_about_namesakes(data):
    for name, players in {"friday": "Sam Ana Bo", "office": "sam Di Ed", "sunday": "Sam Ana Cy"}.items():
        cinecore.new("cineplexity", players.split(), name=name, path=data / f"{name}.cinecore").close()
    tables.find("sunday.cinecore").save.change_look(key_of_face("Ana"), {"hat": "bowler"})
    tables.keep(played_by_bots(find_game("cineplexity"), bot_names(7), 1, {}, 5))
    before = {path: path.read_bytes() for path in data.glob("*.cinecore")}
    screen = club_screen()
    assert "Is each name one person" in screen.board.text and "Gus" not in screen.board.text
    assert not club_file().exists()
    screen.press("Sam is not all one person", "Sam in office.cinecore", "Make Sam a new member")
    screen = members_screen()
    assert screen.buttons("This is our") == ["This is our Sam"]
    screen.press("Yes, make them all members", "Make sam a new member")
    careers = sorted((one.member.name, one.games, one.member.face) for one in the_season().careers)
    assert careers == [
        ("Ana", 2, {"hat": "bowler"}),
        *((name, 1, {}) for name in ("Bo", "Cy", "Di", "Ed")),
        ("Sam", 2, {}),
        ("sam", 1, {}),
    ]
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("damage", [b"", b'{"members": [{"name": "Ana"', b'{"format": 2}', b"\xff\xfe"])
def test_a_damaged_club_is_named_and_never_written_over_and_play_goes_on(damage):
    table = won_by(game_with(club_of("Ana", "Bo", "Cy")), "Bo")
    club_file().write_bytes(damage)
    with pytest.raises(cinecore.CinecoreError, match=r"club\.json is damaged"):
        members.add([Member(name="Di")])
    phone = guest(table, "Ana")
    phone.press("Choose your face", phone.buttons("Face 1:")[0] if phone.buttons("Face 1:") else "Done")
    assert keys.seat_for(link(table, "Ana")) == ("warm-up.cinecore", "Ana")
    assert "club.json is damaged" in club_screen().board.text and "Won by Bo" in club_screen().board.text
    assert club_file().read_bytes() == damage


def test_the_season_has_wins_awards_and_favourite_lines_and_names_a_damaged_save(data):
    people = club_of("Ana", "Bo", "Cy")
    warm_up = won_by(game_with(people), "Bo")
    movie = the_marrow_job(path=data / "marrow.cinecore")
    members.seat(tables.find("marrow.cinecore"), {one.name: one.id for one in people})
    c = cinecore.games.cinemania
    for move in (c.OpenBallot(), c.Vote(by="Ana", choice="Bo"), c.CloseBallot()):
        movie.play(move)
    (data / "copy.cinecore").write_bytes(warm_up.to_bytes())
    (data / "broken.cinecore").write_bytes(b"not a save")
    board = club_screen().board
    assert board.labelled("Bo").text == "Bo2 wins in 2 gamesBest Actor · Played Stanley Bloom"
    assert board.styled("quote")[0].text.startswith("“Middlemarch. It was just getting good.”Mrs Edith Pargeter")
    assert "broken.cinecore" in board.styled("bad")[0].text and "1 night, 2 games" in board.text
    lobby = PlainScreen(lambda board: saves.draw({}, board), saves.version)
    assert lobby.board.text.count("Won by Bo") == 3


def test_the_season_tells_no_secret_until_the_roles_are_turned_up(data):
    def all_that_is_shown():
        lobby = PlainScreen(lambda board: saves.draw({}, board), saves.version)
        return club_screen().board.text + lobby.board.text + (data / "cache" / "season.json").read_text()

    table = dealt(path=data / "friday.cinecore")
    table.play(hidden_roles.Confide(by="Bo", text="I am the Villain."))
    table.mark()
    smite(table, "Bo", "Ana")
    assert table.view().ending and "Won by" not in all_that_is_shown() and "Villain" not in all_that_is_shown()
    assert the_season().games[0].played.winners == []
    table.play(hidden_roles.Unmask())
    assert all_that_is_shown().count("Won by Bo and Di") == 2
    table.undo()
    assert "Won by" not in all_that_is_shown()


def test_the_season_has_the_big_screen_until_the_next_move():
    table = won_by(game_with(club_of("Ana", "Bo", "Cy")), "Bo")
    wall = guest(table)
    wall.nodes()
    club_screen().press("On the big screen")
    assert wall.is_stale() and "The season: 1 night, 1 game" in wall.board.text
    table.play(cineplexity.Start())
    assert "The season" not in wall.board.text


def test_a_save_is_read_again_only_when_it_has_changed_even_after_a_restart(monkeypatch):
    people, read = club_of("Ana", "Bo", "Cy"), []
    first, _ = game_with(people), game_with(people, "Other")
    the_season()
    season._remembered.cache_clear()
    results_of = season.results_of
    monkeypatch.setattr(season, "results_of", lambda save: read.append(save.id) or results_of(save))
    won_by(first, "Bo")
    assert [game.played.winners for game in the_season().games] == [["Bo"], []]
    assert read == [first.id]
