import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cinecore.media.art.backdrops import PLACES, Setting, backdrop, setting_of

CONTENT = Path(__file__).parents[2] / "content"
TIMES = ("day", "dusk", "night")
SHIPPED = {
    "Western": {
        "EXT. MERCY FLATS, TOWN WELL - NOON": "frontier day",
        "INT. FINCH'S SALOON - NIGHT": "saloon night",
        "EXT. RATTLER PASS - DAY": "desert day",
        "INT. GARRITY RANCH, DINING ROOM - EVENING": "ranch dusk",
        "EXT. THE DAM - DAWN": "dam dusk",
        "EXT. MERCY FLATS, MAIN STREET - DAY": "frontier day",
    },
    "Ghost story": {
        "EXT. HARBOUR WALL - DUSK": "harbour dusk",
        "EXT. THE SEA BED - NIGHT": "seabed night",
        "INT. THE MERMAID INN - NIGHT": "inn night",
        "INT. CARROW CRYPT - NIGHT": "crypt night",
        "INT. BELL TOWER - BEFORE DAWN": "belfry dusk",
        "EXT. THE SEA BED - DAWN": "seabed dusk",
    },
    "Science fiction": {
        "INT. COLD-SLEEP BAY - SHIP'S MONDAY": "pods day",
        "INT. MESS HALL - LATER": "mess day",
        "EXT. THE HULL - CONTINUOUS": "space night",
        "INT. HYDROPONICS - EVENING": "hydroponics dusk",
        "INT. THE CORE - TEN TO MIDNIGHT": "core night",
        "INT. BRIDGE - MIDNIGHT": "bridge night",
    },
    "Heist comedy": {
        "INT. TARTT'S BAKERY - MORNING": "bakery day",
        "EXT. GRAND HOTEL, GATES - DAY": "hotel day",
        "INT. HOTEL KITCHEN - DAY": "kitchen day",
        "INT. BALLROOM - EVENING": "ballroom dusk",
        "EXT. HOTEL LAKE - NIGHT": "lake night",
        "INT. TARTT'S BAKERY - DAWN": "bakery dusk",
    },
    "": {
        "EXT. HOTEL MERIDIAN - NIGHT": "hotel night",
        "INT. LOBBY - NIGHT": "lobby night",
        "INT. DINING ROOM - NIGHT": "dining night",
        "INT. COCKTAIL BAR - NIGHT": "bar night",
        "INT. BILLIARD ROOM - NIGHT": "games night",
        "EXT. TERRACE - NIGHT": "terrace night",
        "INT. LIBRARY - NIGHT": "library night",
        "INT. BALLROOM - NIGHT": "ballroom night",
        "INT. KITCHENS - NIGHT": "kitchen night",
        "INT. GRAND STAIRCASE - NIGHT": "lobby night",
        "INT. CONSERVATORY - NIGHT": "conservatory night",
        "INT. WINE CELLAR - NIGHT": "cellar night",
        "INT. THIRD-FLOOR CORRIDOR - NIGHT": "corridor night",
        "INT. DRAINED SWIMMING POOL - NIGHT": "pool night",
        "INT. CARD ROOM - NIGHT": "games night",
        "INT. MANAGER'S OFFICE - NIGHT": "office night",
        "EXT. ROOF - NIGHT": "roof night",
        "INT. LAUNDRY - NIGHT": "laundry night",
        "INT. BRIDAL SUITE - NIGHT": "bedroom night",
        "INT. BOILER ROOM - NIGHT": "boiler night",
        "INT. CLOCK TOWER - NIGHT": "clockwork night",
        "EXT. A TRAIN IN THE MOUNTAINS - NIGHT": "mountains night",
        "INT. FIRST-CLASS CARRIAGE - NIGHT": "train night",
        "INT. DINING CAR - NIGHT": "train night",
        "INT. THE BAR, COACH C - NIGHT": "bar night",
        "INT. SLEEPING CAR - NIGHT": "train night",
        "INT. LUGGAGE VAN - NIGHT": "train night",
        "INT. GALLEY - NIGHT": "kitchen night",
        "INT. LOCOMOTIVE - NIGHT": "boiler night",
        "EXT. A HALT IN THE FOREST - NIGHT": "forest night",
        "INT. COMPARTMENT NINE - NIGHT": "train night",
        "EXT. MOUNTAIN VIADUCT - NIGHT": "mountains night",
        "INT. MAIL VAN - NIGHT": "train night",
        "INT. BILLIARD CAR - NIGHT": "games night",
        "INT. THE LONG TUNNEL, REAR CARRIAGE - NIGHT": "train night",
        "EXT. LAKESIDE SIDING - NIGHT": "lake night",
        "INT. THE GRAND DUKE'S SUITE - NIGHT": "bedroom night",
        "EXT. THE STARSHIP GOOD FAITH - NIGHT": "space night",
        "INT. BRIDGE - NIGHT": "bridge night",
        "INT. CREW MODULE - NIGHT": "mess night",
        "INT. COLD-SLEEP BAY - NIGHT": "pods night",
        "INT. HYDROPONICS - NIGHT": "hydroponics night",
        "INT. REACTOR - NIGHT": "core night",
        "INT. AIRLOCK - NIGHT": "mess night",
        "EXT. HULL - NIGHT": "space night",
        "INT. SICKBAY - NIGHT": "pods night",
        "INT. ENGINEERING - NIGHT": "core night",
        "EXT. A PASSING MOON - NIGHT": "planet night",
        "INT. FLIGHT DECK - NIGHT": "bridge night",
        "INT. CARGO MODULE - NIGHT": "mess night",
        "INT. LABORATORY - NIGHT": "pods night",
        "INT. BIODOME - DAY": "hydroponics day",
        "INT. ESCAPE POD BAY - NIGHT": "pods night",
        "EXT. THE FRONTIER TOWN OF PERJURY - DAY": "frontier day",
        "INT. SALOON - DAY": "saloon day",
        "EXT. CORRAL - DAY": "frontier day",
        "INT. LIVERY BARN - DUSK": "ranch dusk",
        "EXT. DEAD MULE CANYON - DAY": "desert day",
        "EXT. BOOT HILL CEMETERY - DUSK": "graveyard dusk",
        "INT. SILVER MINE - NIGHT": "cave night",
        "EXT. TOWN WELL - NOON": "frontier day",
        "INT. THE WIDOW'S CABIN - NIGHT": "ranch night",
        "INT. THE RAILWAY COMPANY'S CARRIAGE - DAY": "train day",
        "EXT. THE DAM - DUSK": "dam dusk",
        "INT. CANTINA - NIGHT": "saloon night",
        "INT. MISSION BELL TOWER - DAWN": "belfry dusk",
        "EXT. BADLANDS - DAY": "desert day",
        "EXT. DRY GULCH - DAWN": "desert dusk",
        "EXT. JAILHOUSE - NIGHT": "frontier night",
        "EXT. THE WINTER PALACE - DUSK": "fortress dusk",
        "INT. THRONE ROOM - NIGHT": "castle night",
        "INT. GREAT HALL - NIGHT": "castle night",
        "INT. DUNGEON - NIGHT": "crypt night",
        "EXT. BATTLEMENTS - NIGHT": "fortress night",
        "EXT. ROYAL FOREST - DAWN": "forest dusk",
        "INT. BELL TOWER - NIGHT": "belfry night",
        "INT. TAVERN BY THE POSTERN - NIGHT": "inn night",
        "INT. ORANGERY - DAY": "conservatory day",
        "INT. ROYAL LIBRARY - NIGHT": "library night",
        "INT. ROYAL CRYPT - NIGHT": "crypt night",
        "INT. MASKED BALL - NIGHT": "ballroom night",
        "EXT. PALACE GARDENS - DUSK": "lake dusk",
        "INT. SECRET TUNNEL - NIGHT": "cave night",
        "EXT. DRAWBRIDGE - DAWN": "fortress dusk",
        "INT. PALACE CHAPEL - NIGHT": "crypt night",
        "INT. THE SCREENING ROOM - SOME TIME ON": "cinema night",
        "INT. THE SCREENING ROOM - THAT SAME NIGHT": "cinema night",
        "INT. THE SCREENING ROOM - NIGHT": "cinema night",
        "INT. THE SCREENING ROOM - LATER": "cinema night",
        "INT. THE SCREENING ROOM - LATER STILL": "cinema night",
        "INT. THE SCREENING ROOM - DEEP IN THE NIGHT": "cinema night",
        "INT. STUDIO 13 - LATER": "stage night",
        "INT. STUDIO 13, THE BIG STAGE - NIGHT": "stage night",
        "INT. THE SET - DAY": "stage day",
    },
}


@pytest.mark.parametrize("place", PLACES)
def test_a_set_is_small_well_formed_and_lit_three_ways(place):
    pictures = {time: backdrop(Setting(place, time)) for time in TIMES}
    for time, svg in pictures.items():
        assert ElementTree.fromstring(svg).get("viewBox") == "0 0 1600 900"
        assert len(svg) < 15_000
        assert "@" not in svg
        ids = set(re.findall(r' id="(.*?)"', svg))
        assert all(name.startswith(f"{place}-{time}-") for name in ids)
        assert set(re.findall(r"url\(#(.*?)\)", svg)) <= ids
    assert len({tuple(re.findall(r'fill="(#\w+)"', svg)) for svg in pictures.values()}) == 3


@pytest.mark.parametrize("genre", SHIPPED)
def test_shipped_headings_get_a_fitting_set(genre):
    assert {heading: " ".join(setting_of(heading, genre)) for heading in SHIPPED[genre]} == SHIPPED[genre]


def test_the_table_holds_every_shipped_heading():
    files = [*CONTENT.glob("cinemania/movies/*.yaml"), *CONTENT.glob("*/narration.yaml")]
    files += CONTENT.glob("hidden-roles/worlds/*.yaml")
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    headings = set(re.findall(r"(?:INT|EXT)\. [^\\\n]+", text))
    assert headings
    assert headings <= {heading for table in SHIPPED.values() for heading in table}


@pytest.mark.parametrize(
    ("heading", "genre", "expected"),
    [
        ("INT. CASTLE - DAY", "", "castle day"),
        ("ext. castle - sunset", "", "fortress dusk"),
        ("INT./EXT. TRAIN - NIGHT", "", "train night"),
        ("EXT. BRIDGE", "Science fiction", "lake day"),
        ("INT. MESS HALL", "", "dining day"),
        ("INT. MIDNIGHT DINER - NOON", "", "dining day"),
        ("INT. HOTEL - KITCHEN - NIGHT", "", "kitchen night"),
        ("INT. HOTEL - KITCHEN", "", "kitchen day"),
        ("The party splits", "", "indoors day"),
        ("Stairs down", "", "indoors day"),
        ("INT. PARTY", "", "ballroom day"),
        ("Down in the cellar", "", "cellar day"),
        ("INT. BARBER'S", "", "indoors day"),
        ("EXT. SOMEWHERE", "Space western", "outdoors day"),
        ("EXT. THE GRIMPEN MIRE - NIGHT", "Horror", "outdoors night"),
        ("EXT. TRAIN ROOF - DAY", "Western", "railway day"),
        ("EXT. ON THE ROOF OF THE TRAIN", "Western", "railway day"),
        ("EXT. SALOON ROOF - NIGHT", "Western", "frontier night"),
        ("EXT. ROOFTOP - NIGHT", "Western", "outdoors night"),
        ("EXT. ROOFTOP - NIGHT", "Heist", "roof night"),
        ("EXT. BAKER STREET", "Victorian mystery", "outdoors day"),
        ("INT. CASTLE KITCHEN", "Fantasy", "castle day"),
        ("INT. FRANKENSTEIN'S LABORATORY", "Gothic", "indoors night"),
        ("EXT. A FIELD", "Pirates", "meadow day"),
        ("INT. BRIDGE", "Naval", "ship day"),
        ("", "Space western", "planet day"),
        ("EXT. FORÊT - NUIT", "", "forest night"),
        ("ИНТ. КУХНЯ - НОЧЬ", "", "kitchen night"),
        ("مكان ما", "Horror", "indoors night"),
        ("", "", "meadow day"),
    ],
)
def test_any_heading_gets_a_set(heading, genre, expected):
    assert " ".join(setting_of(heading, genre)) == expected


def test_every_genre_has_only_sets_that_exist():
    from cinecore.media.art.backdrops.choosing import _FUTURE, _HOMES, _MODERN, _VERSIONS

    assert {*_FUTURE, *_HOMES.values(), *_MODERN} <= set(PLACES)
    assert {place for versions in _VERSIONS.values() for pair in versions.items() for place in pair} <= set(PLACES)


def test_a_chosen_place_wins_if_it_is_known():
    assert setting_of("INT. LOBBY - DAWN", "Western", "street") == Setting("street", "dusk")
    assert setting_of("INT. LOBBY - DAWN", place="atlantis") == Setting("lobby", "dusk")
