"""Two nights with a story and much talk, since bots have no story for the narrator to contradict."""

import cinecore
from cinecore import Cheer
from cinecore.games import cinemania as c
from cinecore.games import studio13 as s

THE_MARROW = {
    "title": "The Marrow Job",
    "genre": "Comedy",
    "pitch": "Three pensioners, one night, and a prize marrow that was stolen from them first.",
    "notes": "The Major did not steal the marrow. The vicar did, and planted it on him.",
    "roles": [
        {"name": "Mrs Edith Pargeter", "description": "Grew the marrow from seed.", "abilities": ["Hatpin"]},
        {"name": "Stanley Bloom", "description": "A retired locksmith.", "abilities": ["Locks"]},
        {"name": "Sister Agnes", "description": "Drives the minibus.", "abilities": ["Guilt"]},
    ],
    "feature_roles": [
        {"name": "Major Crouch", "description": "Has won nine years running.", "notes": "He is afraid of geese."},
        {"name": "The vicar", "description": "The judge.", "notes": "He has a bet on the show."},
    ],
    "extras": [{"name": "Geese", "count": 2, "screen_presence": 4}],
    "scenes": [
        {
            "heading": "INT. EDITH'S SHED - NIGHT",
            "description": "A lamp, a flask, and an empty cushion the size of a marrow.",
            "cast": [],
            "goals": ["Get the marrow back"],
            "clues": ["A dog collar is caught on the latch (7)"],
        },
        {
            "heading": "EXT. THE MAJOR'S GREENHOUSE - NIGHT",
            "description": "Under the glass, something large lies beneath a blanket.",
            "cast": ["Major Crouch", "Geese"],
        },
        {"heading": "INT. THE SHOW TENT - DAY", "description": "Trestles and silence.", "cast": ["The vicar"]},
    ],
}


def play(table, *steps):
    """A step is a move, or a line as the Director would type it. One in a list is a last word."""
    for step in steps:
        if isinstance(step, str):
            table.jot(step)
        elif isinstance(step, list):
            table.jot(*step, last_word=True)
        else:
            table.play(step)
    return table


def the_marrow_job(**more):
    table = cinecore.new("cinemania", ["Ana", "Bo", "Cy"], seed=1, movie=THE_MARROW_MOVIE, real_cards=True, **more)
    roles = zip(table.players, THE_MARROW_MOVIE.roles, strict=True)
    play(table, *(c.Cast(name=name, role=role.name, chips=2) for name, role in roles), c.StartShooting())
    return play(
        table,
        "ana: Forty-one pounds, Stanley. I read to it.",
        "bo: What did you read?",
        "ana: Middlemarch. It was just getting good.",
        Cheer(by="Bo"),
        Cheer(by="Cy"),
        c.TellGoal(goal="Get the marrow back"),
        "cy: We must forgive the thief. Afterwards.",
        c.Act(by="Bo", card="3H", difficulty=7, doing="search the shed for clues"),
        "bo: I have left my looking glasses in my other glasses case.",
        "cy (ooc): Is there any more tea?",
        c.NextScene(),
        "cy (whispering): I have parked on his roses. For a quick getaway.",
        c.Act(by="Bo", card="9D", ability="Locks", doing="I pick the lock with my hearing aid"),
        "bo: What was that click?",
        "ana: That was you, dear.",
        Cheer(by="Cy"),
        "major: Halt! I have a trowel, and I was at Suez.",
        "cy: You were in catering.",
        c.StartFight(features=["Major Crouch"], extras={"Geese": 2}),
        c.Attack(by="Ana", rival="Major Crouch", ability="Hatpin"),
        c.PlayFaceDown(by="Ana", card="10S", ability="Hatpin"),
        c.PlayFaceDown(by="Major Crouch", card="4C"),
        "major: Madam, that was my good leg.",
        c.AttackExtra(by="Bo", extra="Geese", card="2C"),
        "bo: It has got my teeth!",
        c.AttackExtra(by="Cy", extra="Geese", card="9C", doing="stare it down"),
        "cy: I taught Year Nine for thirty years.",
        Cheer(by="Ana"),
        c.EndFight(),
        ["They leave at four miles an hour, with the marrow in the wheelchair and a goose in pursuit."],
        "// Stanley's teeth are still in the goose",
        c.NextScene(),
        "vicar (paling): Mrs Pargeter. You found it. How very providential.",
        c.Act(by="Cy", card="8S", ability="Guilt", difficulty=6, doing="get the vicar to weigh it after closing time"),
        "vicar: Forty pounds. Second prize.",
        "ana: It has had a very stressful night.",
        c.EndMovie(),
        ["That evening Edith puts it back on its cushion, and finds her place in chapter sixty."],
    )


THE_MARROW_MOVIE = c.Movie.model_validate(THE_MARROW)
THE_LOT = s.Roster(
    characters=[
        {"name": name, **dict.fromkeys(("action", "crime", "horror", "romance", "scifi"), 3), **more}
        for name, more in {
            "Dolores Vane": {"player": "Ana"},
            "Tex Harmon": {"player": "Bo"},
            "The Gill Man": {"player": "Cy"},
            "Auditor Finch": {"npc": True, "determination": 1, "row": "melee"},
        }.items()
    ]
)


def the_last_reel():
    table = cinecore.new("studio13", seed=1, roster=THE_LOT, real_die=True)
    dolores, tex, gill, finch = (s.Side(by=one.name) for one in THE_LOT.characters)
    return play(
        table,
        s.NewScene(heading="INT. THE CANTEEN - NIGHT"),
        "A notice on the urn says that every picture made before 1960 will be melted down for its silver.",
        "dolores: They cannot melt me. I have been melted by experts.",
        "tex: I say we head them off at the pass.",
        "cy: There is no pass, Tex. It was painted on.",
        Cheer(by="Dolores Vane"),
        s.Plain(side=dolores, against=3, doing="charm the vault key out of the night porter", answers=["+"]),
        "dolores: He asked for my autograph. Then he asked who I was.",
        s.Contest(first=tex, second=gill, prize="the key", answers=["-", "+"]),
        "cy: Webbed hands. Nothing slips through.",
        s.NewScene(heading="INT. THE VAULT - NIGHT"),
        "auditor: I have a list, and you are all on page four.",
        "dolores: Page four? I have never been lower than the cover.",
        Cheer(by="Tex Harmon"),
        Cheer(by="The Gill Man"),
        s.Plain(side=tex, against=5, doing="I rope the fuse box", answers=["-"]),
        "tex: My double usually does that.",
        s.SpendDrama(by="The Gill Man", reason="the sprinklers come on"),
        "cy: At last. A part I can get my gills into.",
        s.Plain(side=gill, against=finch, attack=True, answers=["++"]),
        "auditor: This is most irregular, and my shoes are suede.",
        s.NewNight(),
        ["The list floats away down the corridor, and the ink runs off page four."],
    )
