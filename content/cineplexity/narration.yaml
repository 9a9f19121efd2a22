# The narrator reports what it was told, and adds nothing.
narration:
  sequel: Cineplexity {number}
  opening: At the table are {who}.
  stakes: The first to {target} wins.
  new_target: The game now goes to {target}.
  entrance: "{who} joins the game."
  exit: "{who} leaves."

  point: Point to {who}.
  untitled_point: Point to {who}.
  lead: "{who} now leads."
  level: "{who} draws level."
  match_point: "{who} needs one more."
  stuck: Nobody has an answer, so {who} adds a card.
  discard: Nobody has an answer, so {who} discards all three.
  point_moves: The last point passes from {loser} to {who}.
  no_point: "{loser}'s point is taken back."

  later: INT. THE SCREENING ROOM - LATER
  one_ahead: "{who} leads with {points}."
  several_ahead: "{who} share the lead with {points} each."
  called_a_night: They call it a night.
  win: "{who} wins with {points}."
  shared_win: "{who} share the win with {points} each."
  runner_up: Second place, {behind} behind, goes to {whom}.

  bot_titles:
    [Casablanca, Jaws, The Matrix, Alien, Up, Fargo, Titanic, Amélie, Seven Samurai, Some Like It Hot, Groundhog Day,
    Jurassic Park, Spirited Away, The Godfather, Singin' in the Rain, Parasite, Toy Story, Vertigo, Die Hard, Rocky,
    The Princess Bride, Moonlight, Back to the Future, Thelma & Louise, Get Out, The Third Man, Ghostbusters, Heat,
    Lawrence of Arabia, Clueless, The Wizard of Oz, Goldfinger, Paddington 2, The Shining, Roman Holiday, WALL-E]
