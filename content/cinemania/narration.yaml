# An Action is told in two sentences, the try and its outcome. Each event's wordings are used in turn.
narration:
  introduction:
    - Here is {who}.
    - We find {who}.
    - "Close by: {who}."
    - The camera settles on {who}.
    - Enter {who}.
  entrance:
    - "{who} walks in, as if on cue."
    - Heads turn. {who} is here.
    - "{who} steps into the light."
  exit:
    - "{who} slips out of frame."
    - When the others look round, {who} is gone.
    - "{who} has business elsewhere."

  try:
    - "{who} has no plan, and goes ahead without one."
    - "{who} improvises."
    - Nothing has prepared {who} for this, but somebody has to try.
    - "{who} takes a breath and takes a chance."
    - It falls to {who}, of all people.
  try_with:
    - "{who} has one thing to count on: {ability}."
    - "This is what {who} is known for: {ability}."
    - "All eyes on {who}, and an old speciality: {ability}."
    - "{who} steps forward with a trick in reserve: {ability}."
    - "{who} stakes it all on one thing: {ability}."
    - "A look crosses the face of {who}. Of course: {ability}."
  try_doing:
    - "{who} tries to {doing}."
    - On nerve alone, {who} sets out to {doing}.
    - Somebody has to {doing}. {who} volunteers.
    - "{who} sees a chance to {doing}, and takes it."
    - With no idea how, {who} attempts to {doing}.
  try_doing_with:
    - "{who} tries to {doing}, counting on one thing: {ability}."
    - "Somebody has to {doing}, and {who} has an edge: {ability}."
    - "{who} sets out to {doing}. The secret weapon: {ability}."
    - "To {doing}, {who} falls back on an old speciality: {ability}."
    - "{who} means to {doing}, and knows just how: {ability}."
    - "There may be a way to {doing}. {who} thinks so: {ability}."
  try_extra:
    - "{who} faces the {extra}."
    - "{who} has to get past the {extra}."
    - Nothing stands between {who} and the {extra}.
  try_with_extra:
    - "{who} faces the {extra} with one thing to count on: {ability}."
    - "Against the {extra}, {who} has an answer: {ability}."
    - "{who} turns on the {extra}, and stakes it all: {ability}."
  try_doing_extra:
    - "{who} tries to {doing}, with the {extra} in the way."
    - To {doing}, {who} must get past the {extra}.
    - "{who} sets out to {doing}, in spite of the {extra}."
  try_doing_with_extra:
    - "{who} tries to {doing}, past the {extra}, counting on one thing: {ability}."
    - "To {doing}, {who} must deal with the {extra}, and knows how: {ability}."
    - "{who} means to {doing}, in spite of the {extra}. The edge: {ability}."
  triumph:
    - It could not have gone better.
    - It is magnificent.
    - It works, and it looks easy.
    - They will be talking about this for years.
    - Perfect, first time.
  success:
    - It works.
    - And it comes off.
    - That does it.
    - A pause. Then it pays off.
    - It is enough.
    - Luck holds.
    - Done, and neatly.
  narrow_success:
    - It works, by a hair.
    - For a moment it could go either way. It holds.
    - Just barely, it is enough.
  narrow_failure:
    - So close. Not close enough.
    - It very nearly works.
    - It slips away at the last instant.
  failure:
    - It comes to nothing.
    - No good.
    - It does not work.
    - Not this time.
    - The moment passes, and the chance with it.
  fiasco:
    - It is a disaster.
    - It goes wrong at once, and loudly.
    - The others can hardly bear to watch.
    - Things are now worse.
  bought:
    - There is never any doubt.
    - It works, as it always does for a star.
    - Naturally, it works.
  granted:
    - It is done with such style that it cannot fail.
    - Who could say no to that?
    - Beautifully done.

  contest:
    - "{who} squares up to {rival}."
    - "{who} and {rival} lock eyes. One of them must give way."
    - "{who} steps into the path of {rival}."
    - It comes down to {who} and {rival}.
  contest_doing:
    - "{who} tries to {doing}. {rival} has other ideas."
    - To {doing}, {who} must get past {rival}.
    - "{who} means to {doing}, and {rival} is in the way."
  contest_won:
    - "{who} gets the better of {rival}."
    - It is {rival} who gives way.
    - "{who} does not blink. {rival} does."
    - "{rival} is no match for {who}, not today."
  contest_won_with:
    - "{who} wins out, thanks to one thing: {ability}."
    - "{rival} has reckoned without this: {ability}. {who} prevails."
    - "{who} plays the last card: {ability}. {rival} has no answer."
    - "One thing decides it: {ability}. {rival} gives way to {who}."
  tie:
    - Neither gives an inch.
    - "{who} and {rival} are evenly matched."
    - For a long moment, nothing moves.
  deadlock:
    - "{who} and {rival} back away, with nothing settled."
    - It will have to wait for another day.
    - They leave it there, for now.

  standing:
    - "{who} stirs, groans, and gets up."
    - "{who} is back, a little unsteady."
    - An eye opens. {who} is not finished yet.
  unconscious:
    - "{who} goes down, out cold."
    - The world tilts, and {who} blacks out.
    - "{who} crumples and lies still, breathing."
  dying:
    - "{who} is fading fast."
    - It is bad. Without help, {who} will not last.
    - "{who} is dying, and everyone can see it."
  dead:
    - "{who} is dead."
    - The light goes out of {who}.
    - "{who} will not be getting up again."
  rallies:
    - "{who} breathes a little easier."
    - A flicker of life returns to {who}.
    - "{who} is pulled back from the edge."
  soliloquy:
    - But {who} has something left to say. The music drops away.
    - The camera moves in close on {who}, for the last time.
    - With one last breath, a long one, {who} speaks.
  soliloquy_pleases:
    - There is not a dry eye in the house.
    - Nobody speaks. Nobody could follow that.
    - Even the crew have stopped to listen.

  all_survive:
    - It is over. {who} made it.
    - The dust settles on {who}, alive against the odds.
  some_survive:
    - It is over, and not everyone has lived to see it. The last shot is of {who}.
    - The camera pulls back from {who}, and from the empty places.
  none_survive:
    - It is over. Nobody is left to tell it.
    - The wind blows through an empty frame.

  bot_last_words:
    - Tell them I was facing the right way.
    - It's cold. Somebody close the door.
    - Go on without me. No, wait. All right, now go.
    - I had so much more to say, and such good light to say it in.
    - Keep my seat. I won't be long.
