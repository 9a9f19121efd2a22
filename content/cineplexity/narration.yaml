# Each event's wordings are used in turn.
narration:
  sequel: [The Rematch, The Reckoning, This Time It's Personal, The Grudge, One More Game]
  opening:
    - A low table, a bowl of popcorn, and too many opinions. Around it sit {who}.
    - The lights are down. {who} eye one another like rival critics.
    - Between them, {who} have wasted years in the dark. Tonight it pays off.
  stakes:
    - First to {target} wins. {director} cuts the deck.
    - It will take {target} to win. {director} has the cards, and enjoys the silence.
    - "{director} squares the deck and names the price: first to {target}."
  entrance:
    - "{who} edges along the row and finds a seat."
    - The door opens on {who}, who has missed the trailers.
    - "{who} arrives, already arguing about a movie."
  exit:
    - "{who} slips out before the credits."
    - "{who} finds a coat and goes."
    - A seat tips up. {who} has gone.

  point:
    - "{director} nods, and the card goes to {who}."
    - Groans. Everyone had it on the tip of their tongue.
    - "{director} weighs it, and allows it."
    - "{who} has the card before anyone can object."
    - Two others shout the same thing, half a second late.
    - "{director} slides the card across."
    - A pause while the table replays it in their heads. It fits.
    - "{who} tries to look modest."
    - Somebody has a better answer. It is too late.
    - "{director} has never seen it, but {who} looks honest."
    - Of course. It was there all along.
    - "{who} collects, and bows from the neck."
    - Nobody argues, which is a first.
  untitled_point:
    - "{who} gets there first."
    - Everyone shouts at once. {director} points at {who}.
    - "{who} snaps a finger, and out comes the title."
    - A long silence, then {who}, very quietly, with the answer.
    - "{who} has it before {director} has finished reading."
    - Three wrong answers, then a right one from {who}.
    - "{who} digs up something that nobody has thought of in years."
    - "{director} hears them all out, and gives it to {who}."
    - "{who} has the plot, the cast and, at last, the name."
  first_point:
    - The game is on.
    - First blood.
    - The others sit up.
  off_the_mark:
    - "{who} is on the board at last."
    - It is a start.
    - So {who} has seen a movie after all.
  lead:
    - That puts {who} in front.
    - The lead is {who}'s.
    - Now {who} is the one to catch.
    - "{who} edges ahead."
  level:
    - That ties it at the top.
    - "{who} draws level."
    - Neck and neck.
  match_point:
    - One more, and {who} has won.
    - Match point, {who}. The popcorn stops moving.
    - "{who} needs only one more, and everybody knows it."

  stuck:
    - Silence. Somebody studies the ceiling. {director} turns up a third card.
    - Lips move, but nothing comes out. {director} takes pity and adds a card.
    - The one with that actor, in that place. No. {director} reaches for the deck.
    - A century of cinema, and not one title. {director} lays down another card.
  discard:
    - Still nothing. {director} sweeps all three away.
    - That movie has yet to be made. {director} clears the table.
    - The table admits defeat, and {director} deals two more.
  dispute:
    - Wait. Somebody has looked it up.
    - An objection, with sources.
    - Uproar. {director} hears the appeal.
  point_moves:
    - "{loser} hands the card to {who}, slowly."
    - The point passes from {loser} to {who}.
    - It was {who}'s all along, and {loser} pays up.
  no_point:
    - "{loser} puts the card back."
    - The answer is struck out, and {loser}'s point with it.
    - No point for {loser}. The round goes on.

  later:
    - INT. THE SCREENING ROOM - LATER
    - INT. THE SCREENING ROOM - LATER STILL
    - INT. THE SCREENING ROOM - DEEP IN THE NIGHT
  time_passes:
    - The popcorn is down to the hard bits.
    - Shoes are off. Voices are up.
    - Somebody has opened a window.
    - The neighbours have knocked once already.
  one_ahead:
    - "{who} leads with {points}."
    - Out in front, with {points}, is {who}.
  several_ahead:
    - "{who} share the lead with {points} each."
    - There is nothing between {who}, on {points} each.

  called_a_night:
    - Somebody notices the time.
    - The house lights come up early.
  win:
    - And that is the game. {who} rises, with {points}, and thanks the Academy.
    - It is over. {who} has {points}, and a speech prepared.
    - "{who} wins with {points}. The others agree that it was all luck."
  shared_win:
    - "{who} share the prize with {points} each, and the speeches run long."
    - The envelope holds more than one name. {who} tie on {points}.

  bot_titles:
    [Casablanca, Jaws, The Matrix, Alien, Up, Fargo, Titanic, Amélie, Seven Samurai, Some Like It Hot, Groundhog Day,
    Jurassic Park, Spirited Away, The Godfather, Singin' in the Rain, Parasite, Toy Story, Vertigo, Die Hard, Rocky,
    The Princess Bride, Moonlight, Back to the Future, Thelma & Louise, Get Out, The Third Man, Ghostbusters, Heat,
    Lawrence of Arabia, Clueless, The Wizard of Oz, Goldfinger, Paddington 2, The Shining, Roman Holiday, WALL-E]
