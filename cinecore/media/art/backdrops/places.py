"""The list of sets, with the words of a heading that call for each."""

from collections.abc import Callable
from typing import NamedTuple

from cinecore.media.art.backdrops import coast, country, downstairs, olden, plain, shows, space, town, upstairs


class Place(NamedTuple):
    """A set. Spaces part its `words`, and a hyphen joins those of a phrase. Plurals need not be listed."""

    name: str
    draw: Callable[[], list[str]]
    words: str


OUTDOORS = {
    "outdoors": Place("Plain, out of doors", plain.outdoors, ""),
    "meadow": Place(
        "Countryside",
        country.meadow,
        "field meadow countryside farm hill hillside lane road valley village windmill orchard",
    ),
    "desert": Place(
        "Desert", country.desert, "desert canyon pass mesa gulch badlands prairie dune flats ridge ranch wasteland"
    ),
    "frontier": Place(
        "Frontier town", country.frontier, "frontier frontier-town jailhouse town-well saloon corral ghost-town"
    ),
    "railway": Place(
        "Railway",
        country.railway,
        "train train-roof train-top carriage-roof railway railroad railway-line tracks locomotive boxcar caboose",
    ),
    "dam": Place("Dam", country.dam, "dam reservoir sluice gorge"),
    "forest": Place(
        "Forest",
        country.forest,
        "forest wood woodland jungle clearing glade grove camp campsite swamp tree bosque foret wald лес 森",
    ),
    "mountains": Place(
        "Mountains", country.mountains, "mountain mountain-pass peak summit glacier snow alps slope tundra"
    ),
    "lake": Place("Lake", country.lake, "lake lakeside pond river riverbank park garden lawn grounds bridge"),
    "graveyard": Place("Graveyard", country.graveyard, "graveyard cemetery churchyard grave church tomb haunted-house"),
    "fortress": Place(
        "Castle gate",
        country.fortress,
        "castle fortress fort palace battlement drawbridge citadel tower chateau castillo",
    ),
    "harbour": Place("Harbour", coast.harbour, "harbour harbor dock quay pier port wharf jetty lighthouse marina"),
    "seabed": Place(
        "Drained sea bed", coast.seabed, "sea-bed seabed sea-floor mudflat mud-flat marsh wreck shipwreck low-tide"
    ),
    "beach": Place("Beach", coast.beach, "beach shore island coast cove lagoon bay seaside playa plage"),
    "ship": Place("Ship's deck", coast.ship, "ship deck boat galleon yacht sea ocean raft ferry"),
    "street": Place(
        "City street",
        town.street,
        "street city town alley avenue square market downtown sidewalk pavement station car-park parking-lot bank "
        "shop bar diner office rue calle strasse улица",
    ),
    "hotel": Place("Grand house", town.hotel, "hotel mansion manor house casino embassy villa museum"),
    "roof": Place("Roof", town.roof, "roof rooftop skyline fire-escape"),
    "terrace": Place("Terrace", town.terrace, "terrace balcony veranda patio courtyard porch"),
    "space": Place("Outer space", space.hull, "space hull orbit spaceship starship space-station asteroid airlock"),
    "planet": Place("Another planet", space.planet, "planet moon mars crater landing-site"),
}
INDOORS = {
    "indoors": Place("Plain, indoors", plain.indoors, ""),
    "room": Place(
        "Sitting room",
        upstairs.room,
        "sitting-room living-room drawing-room parlour parlor lounge apartment flat house home cottage",
    ),
    "lobby": Place(
        "Lobby and staircase",
        upstairs.lobby,
        "lobby foyer reception staircase stairs stairwell entrance hotel mansion manor bank museum",
    ),
    "dining": Place("Dining room", upstairs.dining, "dining restaurant banquet canteen cafeteria diner mess"),
    "ballroom": Place("Ballroom", upstairs.ballroom, "ballroom ball dance wedding party gallery"),
    "bar": Place("Cocktail bar", upstairs.bar, "bar cocktail nightclub club speakeasy"),
    "library": Place("Library", upstairs.library, "library study bookshop bookstore archive classroom school"),
    "games": Place("Games room", upstairs.games, "billiard snooker pool-hall card-room games-room casino poker"),
    "bedroom": Place("Bedroom", upstairs.bedroom, "bedroom suite hotel-room motel boudoir nursery dormitory"),
    "corridor": Place("Corridor", upstairs.corridor, "corridor hallway passage landing"),
    "office": Place("Office", upstairs.office, "office precinct police-station headquarters newsroom vault boardroom"),
    "kitchen": Place("Kitchen", downstairs.kitchen, "kitchen galley pantry scullery cuisine cocina kuche cucina кухня"),
    "bakery": Place("Bakery", downstairs.bakery, "bakery patisserie cafe shop store tearoom"),
    "cellar": Place("Cellar", downstairs.cellar, "cellar basement storeroom warehouse hold"),
    "crypt": Place(
        "Crypt", downstairs.crypt, "crypt tomb catacomb dungeon mausoleum morgue cell jail prison chapel church"
    ),
    "boiler": Place("Boiler room", downstairs.boiler, "boiler engine-room locomotive furnace factory workshop garage"),
    "laundry": Place("Laundry", downstairs.laundry, "laundry launderette laundromat"),
    "pool": Place("Swimming pool", downstairs.pool, "pool bath bathroom spa"),
    "conservatory": Place(
        "Conservatory", downstairs.conservatory, "conservatory greenhouse glasshouse orangery garden"
    ),
    "saloon": Place("Saloon", olden.saloon, "saloon cantina"),
    "ranch": Place("Ranch house", olden.ranch, "ranch farmhouse cabin lodge barn hut"),
    "inn": Place("Inn", olden.inn, "inn tavern pub alehouse"),
    "castle": Place("Throne hall", olden.castle, "castle throne palace great-hall temple court chateau castillo"),
    "belfry": Place("Bell tower", olden.belfry, "belfry bell-tower tower steeple attic"),
    "clockwork": Place("Clock tower", olden.clockwork, "clock clock-tower clockwork"),
    "train": Place(
        "Train carriage",
        olden.train,
        "train carriage compartment dining-car sleeping-car luggage-van mail-van express railway subway",
    ),
    "cave": Place("Cave", olden.cave, "cave cavern mine tunnel grotto lair sewer"),
    "bridge": Place("Spaceship's bridge", space.bridge, "bridge cockpit flight-deck control-room spaceship starship"),
    "mess": Place("Spaceship's mess", space.mess, "space-station airlock module"),
    "pods": Place("Cold-sleep bay", space.pods, "cold-sleep cryo pod stasis sickbay medbay lab laboratory"),
    "hydroponics": Place("Hydroponics", space.hydroponics, "hydroponics biodome"),
    "core": Place("Reactor", space.core, "core reactor engineering"),
    "theatre": Place("Theatre", shows.theatre, "theatre theater stage audition award opera auditorium concert"),
    "cinema": Place("Screening room", shows.cinema, "cinema screening movie-theater movie-theatre projection premiere"),
    "stage": Place("Sound stage", shows.stage, "studio sound-stage soundstage big-stage set backstage backlot"),
}
SETS = OUTDOORS | INDOORS
