"""A script as shots, and the shots as pictures."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

import cinecore
from cinecore.core.catalogue import NAMES, find_game
from cinecore.games.cinemania import OpenAuditions
from cinecore.games.cinemania.movies.movie import Movie
from cinecore.games.cineplexity import CallItANight, Point
from cinecore.media.film.captions import LONGEST, captions_of
from cinecore.media.film.drawing import HEIGHT, TALL, TOP, WIDTH, draw
from cinecore.media.film.film import Wardrobe
from cinecore.media.film.frames import title_frame
from cinecore.media.film.poster import poster_of, poster_png
from cinecore.media.film.shots import shots_of
from cinecore.media.film.stills import Still, as_pngs
from cinecore.media.film.voices import STOCK, cast_voices, speakable
from cinecore.script.events import Event
from cinecore.script.looks.kept import Looks, as_look, key_of_face, key_of_voice
from cinecore.script.people import Person
from cinecore.script.picture import Prop
from cinecore.script.screenplay import CUTS
from cinecore.storage.journal.media import Media
from tests.film.stage import ALIBI, QUESTION, film_of, played, spoken_shots, two_hander
from tests.speech import as_wav, tone
from tests.support import DATA, NOSFERATU, in_memory, state_of


def pixels(frame, wardrobe=None, **caption):
    [png] = as_pngs([Still(draw(frame, wardrobe or Wardrobe(Looks({}, ()), {}, {})), WIDTH, HEIGHT, **caption)])
    return Image.open(BytesIO(png)).convert("RGB")


def green_jpeg():
    Image.new("RGB", (600, 600), "#00ff00").save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()


def has_green(picture):
    return any(green > 240 and red < 20 for _, (red, green, _) in picture.getcolors(10**7))


@pytest.mark.parametrize("cut", CUTS)
@pytest.mark.parametrize("game", NAMES)
def test_a_trailer_has_every_word_that_was_chosen_for_it_and_no_other(game, cut):
    film = film_of(played(game), cut, length="trailer")
    told = " ".join(line.text for line in film.script if line.kind in ("action", "dialogue"))
    assert set(" ".join(shot.caption for shot in film.shots).split()) == set(told.split())
    assert set(told.split()) <= set(" ".join(line.text for line in played(game).script(cut)).split())
    assert all(1.5 < shot.seconds < 15 for shot in film.shots)


@pytest.mark.parametrize("length", ["full", "highlights"])
@pytest.mark.parametrize("cut", CUTS)
@pytest.mark.parametrize("game", NAMES)
def test_a_film_has_every_word_of_its_script_between_a_title_and_credits(game, cut, length):
    script, film = played(game).script(cut, length=length), film_of(played(game), cut, length=length)
    told = " ".join(line.text for line in script if line.kind in ("action", "dialogue"))
    assert " ".join(shot.caption for shot in film.shots).split() == told.split()
    title, cast, *_, credits = (shot.frame for shot in film.shots)
    assert (title.words[1], len(cast.picture.figures)) == (script.title, len(script.cast))
    assert set(script.cast) <= set(credits.words)
    assert sum(shot.frame.effect == "clapper" and shot.frame.framing == "wide" for shot in film.shots) == sum(
        line.kind == "heading" for line in script
    )
    assert all(1.5 < shot.seconds < 15 for shot in film.shots)


@pytest.mark.parametrize("game", NAMES)
def test_every_shot_of_many_games_can_be_drawn(game):
    staged = set()
    for seed in range(4):
        film = film_of(played(game, seed), "directors", bloopers=True)
        for shot in film.shots:
            staged.add(type(shot.line and shot.line.event))
            assert ElementTree.fromstring(draw(shot.stills[0], film.wardrobe)).get("viewBox").startswith("0 0 1280 ")
    pictured = {kind for kind in find_game(game).events.values() if kind.picture is not Event.picture}
    assert len(staged & pictured) > len(pictured) / 2


def test_the_printed_script_can_be_shot_too():
    shots = shots_of(played("cinemania").script(), {})
    assert any(shot.frame.reveals for shot in shots)


def test_dialogue_is_shot_and_reverse_shot():
    first, second, third = (shot.frame for shot in spoken_shots(film_of(two_hander(("Ana", "What money?")))))
    assert [[figure.person.cue for figure in frame.picture.figures] for frame in (second, third)] == [
        ["Bo", "Ana"],
        ["Ana", "Bo"],
    ]
    assert first.flipped == third.flipped != second.flipped


def test_the_directors_cut_exposes_each_lie_and_who_was_who():
    table = played("hidden-roles")
    lies = [line.event for line in table.script("directors") if line.event and line.event.what == "lie"]
    frames = [shot.frame for shot in film_of(table, "directors").shots if shot.frame.reveals]
    exposed = [frame for frame in frames if "It was a lie." in frame.words]
    assert lies
    assert [(frame.picture.things[2], frame.picture.things[-1], frame.tag) for frame in exposed] == [
        (Prop("id", lie.identity, claimed=True), Prop("id", lie.truth, at=1), "Director's Cut") for lie in lies
    ]
    assert any("Who was who" in shot.frame.words for shot in film_of(table, "directors", length="trailer").shots)


def test_a_reveal_keeps_its_cards_and_its_verdict_back_at_first():
    film = film_of(played("cinemania"))
    shot = next(
        shot for shot in film.shots if shot.frame.reveals and shot.line.event.what == "action" and shot.line.event.cards
    )
    veiled, shown = (draw(still, film.wardrobe) for still in shot.stills)
    for words in (shot.frame.words[-1], f"v {shot.line.event.target}"):
        assert (f"<title>{words.upper()}<" in veiled, f"<title>{words.upper()}<" in shown) == (False, True)


def test_bloopers_come_after_the_credits():
    table = in_memory(played("hidden-roles"), state_of(played("hidden-roles")))
    table.undo()
    shots = film_of(table, bloopers=True).shots
    rolled = max(place for place, shot in enumerate(shots) if shot.frame.framing == "roll")
    assert {shot.frame.tag for shot in shots[rolled + 1 :]} == {"Blooper"}


def test_an_empty_script_is_a_title_and_credits():
    film = film_of(cinecore.new("cinemania"))
    assert [shot.frame.framing for shot in film.shots] == ["title", "roll"]
    assert Image.open(BytesIO(poster_png(film))).size == (1200, 1800)


@pytest.mark.parametrize("save", sorted((DATA / "format-1").glob("*.cinecore")), ids=lambda path: path.stem)
def test_an_old_save_is_filmed_with_plain_shots_of_whoever_is_named(save):
    with cinecore.open(save) as table:
        film = film_of(table, "directors")
    plain = [shot for shot in film.shots if shot.caption and not shot.line.event]
    assert any(shot.frame.picture.figures for shot in plain)
    assert all(draw(shot.frame, film.wardrobe) for shot in film.shots)


def test_an_earlier_movie_keeps_the_sets_of_its_genre():
    table = in_memory(played("cinemania"), state_of(played("cinemania")))
    genre = table.view().movie.genre
    table.play(OpenAuditions(movie=Movie.load(NOSFERATU)))
    assert {shot.frame.genre for shot in film_of(table, reel=1).shots} == {genre}


@pytest.mark.parametrize("speech", ["Well now. " * 90, "and then " * 90, "あ" * 400, "x" * 500])
def test_a_long_speech_is_split_over_shots(speech):
    captions = [shot.caption for shot in spoken_shots(film_of(two_hander(("Cy", speech))))[2:]]
    assert "".join("".join(captions).split()) == "".join(speech.split())
    assert max(map(len, captions)) <= (LONGEST // 2 if "あ" in speech else LONGEST)


def test_a_title_is_not_taken_for_the_end_of_a_sentence():
    opening = "x" * 100
    assert captions_of(f"{opening}. Then Dr. Vesna Marr comes in with tea.")[1].startswith("Then Dr. Vesna")


def test_a_recording_is_filmed_even_with_no_words_and_is_shared_among_its_captions():
    table = two_hander()
    table.record("Cy", as_wav(tone(2)))
    long = table.record("Cy", as_wav(tone(9)))
    table.editor.reword(long, "Well now. " * 26)
    *_, wordless, first, second = spoken_shots(film_of(table))
    assert (wordless.caption, wordless.sound_from, round(wordless.seconds)) == ("", 0, 2)
    assert (first.sound_from, second.sound_from, round(first.seconds + second.seconds)) == (0, first.seconds, 9)


def test_no_film_has_a_note():
    table = two_hander()
    table.note("The cook is in on it.")
    assert "cook" not in repr(film_of(table, "directors", bloopers=True))


@pytest.mark.parametrize("pair", [("Привет", "Ёжиков"), ("你好", "世界"), ("مرحبا", "وداعا"), ("नमस्ते", "दुनिया")])
def test_any_alphabet_is_drawn_in_titles_and_captions(pair):
    """Two words of one length would be the same row of boxes, or the same nothing, if no font had them."""
    one, other = (pixels(title_frame(word), caption=word) for word in pair)
    changed = ImageChops.difference(one, other)
    assert changed.crop((0, TOP, WIDTH, TOP + TALL)).getbbox()
    assert changed.crop((0, TOP + TALL, WIDTH, HEIGHT)).getbbox()


def test_markup_stays_text():
    markup = '</text><script>#read("x") *$'
    table = cinecore.new("studio13", [markup], name=markup)
    table.say(markup, markup)
    film = film_of(table)
    for svg in (poster_of(film), *(draw(shot.frame, film.wardrobe) for shot in film.shots)):
        assert not [element for element in ElementTree.fromstring(svg).iter() if "script" in element.tag]
    assert pixels(film.shots[0].frame, caption=markup, speaker=markup).crop((0, TOP + TALL, WIDTH, HEIGHT)).getbbox()


def test_a_players_photo_is_in_the_film_and_on_the_poster():
    table = two_hander()
    assert not has_green(Image.open(BytesIO(poster_png(film_of(table)))).convert("RGB"))
    table.save.change_look("seat Ana", {"hat": "crown"}, Media("image/jpeg", green_jpeg()))
    film = film_of(table)
    assert has_green(pixels(spoken_shots(film)[0].frame, film.wardrobe))
    assert has_green(Image.open(BytesIO(poster_png(film))).convert("RGB"))


def test_a_picture_takes_the_place_of_its_set():
    table = two_hander()
    frame = spoken_shots(film_of(table))[0].frame
    key, data, jpeg = as_look("place", frame.heading, green_jpeg())
    table.save.choose_look(key, data, Media("image/jpeg", jpeg))
    assert has_green(pixels(frame, film_of(table).wardrobe))


def test_the_poster_has_the_title_the_tagline_and_the_billing():
    table = played("cinemania")
    titles = ElementTree.fromstring(poster_of(film_of(table))).iter("{http://www.w3.org/2000/svg}title")
    words = " ".join(title.text for title in titles)
    for part in (table.script().title, table.script().logline, "Starring Ana, Bo, Cy and Di"):
        assert part.upper() in words


@pytest.mark.parametrize("narrator", ["John", "Linda, low"])
def test_the_narrator_reads_at_another_pitch_for_whoever_has_no_voice_whatever_their_face(narrator):
    speakers = [Person(name=f"Extra {number}") for number in range(8)]
    kept = {key_of_voice(): narrator, key_of_voice(role="Extra 7"): "en_GB-cori-high"}
    faces = {key_of_face(role="Extra 0"): '{"hair": "long"}', key_of_face(role="Extra 1"): '{"beard": "full"}'}
    cast = cast_voices(speakers, Wardrobe(Looks(kept | faces, ()), {}, {}))
    assert cast == cast_voices(speakers, Wardrobe(Looks(kept, ()), {}, {}))
    assert cast["", "Extra 7"] == "en_GB-cori-high"
    read = [cast["", f"Extra {number}"] for number in range(7)]
    assert {STOCK[name].model for name in read} == {STOCK[narrator].model}
    assert len(set(read[:5])) == 5
    assert narrator not in read


@pytest.mark.parametrize(
    ("text", "language", "said"),
    [
        (f"BO: {ALIBI}", "en", f"Bo: {ALIBI}"),
        (f"♪ {QUESTION} 🎉", "en", QUESTION),
        ("Привет, Amélie!", "en", "Amélie!"),
        ("Привет, Amélie!", "ru", "Привет, Amélie!"),
        ("你好 …", "en", ""),
        ("നമസ്കാരം నమస్కారం", "ml", "നമസ്കാരം"),
        ("നമസ്കാരം నమస్కారం", "te", "నమస్కారం"),
        ("$1, £2.50, €1,000.00 or $1.5m", "en", "1 dollar, 2 pounds 50, 1,000 euros or 1.5 million dollars"),
        ("$500", "fr", "$500"),
        ("Then I met Malcolm X in Rocky IV, Act I.", "en", "Then I met Malcolm X in Rocky 4, Act 1."),
        (
            "LOUIS XIV's heir? King Bo I. Henry I know.",
            "en",
            "Louis the Fourteenth's heir? King Bo the First. Henry I know.",
        ),
        ("Grrr! A♠ beats 10♥️, and ♣ is trumps.", "en", "ace of spades beats 10 of hearts, and clubs is trumps."),
    ],
)
def test_a_voice_is_given_only_what_it_can_say(text, language, said):
    assert speakable(text, language) == said


def test_money_numerals_noises_initials_and_cards_are_read_as_a_person_would():
    lines = (DATA / "speech" / "to-read-aloud.txt").read_text(encoding="utf-8").splitlines()
    assert [speakable(line, "en") for line in lines] == [
        "Bring me 500 dollars by noon.",
        "King Henry the Eighth is dead.",
        "Somebody is coming.",
        "Send an S.O.S to the ship.",
        "Where is Bo's hat?",
        "I hold the queen of diamonds.",
    ]


@pytest.mark.parametrize("game", NAMES)
def test_any_narrated_line_can_be_given_to_someone_to_say(game):
    with in_memory(played(game), state_of(played(game))) as table:
        lines = {line.event.what: line for line in table.script() if line.kind == "action" and line.event}
        for line in lines.values():
            table.editor.reword(line.id, "Over to me.", speaker=table.players[-1])
        said = [shot for shot in film_of(table).shots if shot.caption == "Over to me."]
        assert [shot.speaker.seat for shot in said] == [table.seats[table.players[-1]]] * len(lines)
        assert all(shot.frame.picture.figures[0].person == shot.speaker for shot in said)


def test_everyone_at_a_large_table_is_shown_with_their_score():
    table = cinecore.new("cineplexity", list("ABCDEFGHIJ"), seed=1)
    table.play(Point(to="C"))
    table.play(CallItANight())
    scores = [shot.frame.picture.figures for shot in film_of(table).shots if shot.frame.words == ["The scores"]]
    assert [len(figures) for figures in scores] == [8, 2]


@pytest.mark.parametrize(
    ("words", "is_shown"),
    [("CUT OFF FROM THE WORLD", True), ("FADE OUT.", False), ("SMASH CUT TO:", False), ("CUT TO BLACK.", False)],
)
def test_a_transition_is_a_title_card_unless_it_only_names_a_cut(words, is_shown):
    table = two_hander()
    table.editor.insert(0, words, kind="transition")
    assert ([words] in [shot.frame.words for shot in film_of(table).shots]) == is_shown
