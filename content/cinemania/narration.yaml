# An Action is told in two sentences, the try and its outcome. Each event's wordings are used in turn.
# {ability} comes with its owner: "Sprocket's steel casing".
narration:
  introduction:
    - Here is {who}.
    - We find {who}.
    - "Close by: {who}."
    - The camera settles on {who}.
    - Enter {who}.
  obstacles:
    - "What none of them knows yet: {obstacles}."
    - "From the Director's notes: {obstacles}."
    - "Lying in wait: {obstacles}."
  entrance:
    - "{who} walks in, as if on cue."
    - Heads turn. {who} is here.
    - "{who} steps into the light."
  exit:
    - "{who} slips out of frame."
    - When the others look round, {who} is gone.
    - "{who} has business elsewhere."
  extras_enter:
    - "Company: the {extra}."
    - Enter the {extra}.
    - And now, the {extra}.
  extras_exit:
    - That is the last of the {extra}, for now.
    - Exit the {extra}.

  goal:
    - "It is plain what has to be done: {goal}."
    - "The job in hand: {goal}."
    - "Somebody will have to do this: {goal}."
  obstacle:
    - "There is a snag. {obstacle}."
    - "It will not be that simple. {obstacle}."
    - "One difficulty. {obstacle}."
  goal_met:
    - "That is one thing done: {goal}."
    - "They can cross this off: {goal}."
    - "What they came for, they have managed: {goal}."
  goal_lost:
    - "It is all to do again: {goal}."
    - "Back on the list: {goal}."
  handout_whispered:
    - Only {who} sees this.
    - This is for {who} alone.

  try:
    - "{who} has no plan, and goes ahead without one."
    - "{who} improvises."
    - Nothing has prepared {who} for this, but somebody has to try.
    - "{who} takes a breath and takes a chance."
    - It falls to {who}, of all people.
  try_with:
    - Everything now rides on {ability}.
    - This is the moment for {ability}.
    - The others stand back, and make room for {ability}.
    - It is time to find out about {ability}.
    - There is nothing left to try but {ability}.
    - A look passes round. Nobody has forgotten {ability}.
    - What the situation calls for is {ability}.
  try_doing:
    - "{who} tries to {doing}."
    - On nerve alone, {who} sets out to {doing}.
    - Somebody has to {doing}. {who} volunteers.
    - "{who} sees a chance to {doing}, and takes it."
    - With no idea how, {who} attempts to {doing}.
  try_doing_with:
    - Somebody has to {doing}. It looks like a job for {ability}.
    - There may be a way to {doing}, given {ability}.
    - To {doing} will take {ability}.
    - The only hope is to {doing}, and that means {ability}.
    - Here is a chance to {doing}, and a test of {ability}.
    - Who else could {doing}? They put their faith in {ability}.
  try_extra:
    - "{who} faces the {extra}."
    - "{who} has to get past the {extra}."
    - Nothing stands between {who} and the {extra}.
  try_with_extra:
    - Nothing can get them past the {extra} but {ability}.
    - It is the {extra} against {ability}.
    - Nothing has prepared the {extra} for {ability}.
  try_doing_extra:
    - "{who} tries to {doing}, with the {extra} in the way."
    - To {doing}, {who} must get past the {extra}.
    - "{who} sets out to {doing}, in spite of the {extra}."
  try_doing_with_extra:
    - To {doing}, with the {extra} in the way, will take {ability}.
    - Somebody has to {doing}. It is the {extra} against {ability}.
    - There may be a way to {doing}, in spite of the {extra}, given {ability}.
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
    - "{rival} has reckoned without {ability}, and gives way."
    - What decides it is {ability}. {rival} has no answer.
    - "{rival} holds out for a while, but not against {ability}."
    - In the end {rival} is beaten by {ability}.
  tie:
    - Neither gives an inch.
    - "{who} and {rival} are evenly matched."
    - For a long moment, nothing moves.
  deadlock:
    - "{who} and {rival} back away, with nothing settled."
    - It will have to wait for another day.
    - They leave it there, for now.

  task:
    - "{who} settles in to {goal}. This will take time."
    - "It will be slow work to {goal}. {who} makes a start."
  task_advances:
    - That is one step nearer.
    - Progress, but it is not done yet.
    - "{who} does not look up. There is more to do."
  task_delayed:
    - Precious time slips by. One more mistake will be the last.
    - "{who} has to go back a step, and cannot afford another."
  task_done:
    - At last it is done. {who} has managed to {goal}.
    - "{who} straightens up. Nobody thought it possible to {goal}."
  catastrophe:
    - Then it all comes apart. Any hope that {who} had to {goal} is gone.
    - One slip too many. It is a catastrophe, and {who} is in the middle of it.
  task_dropped:
    - "{who} gives it up as a bad job."
    - There is no time for this. {who} leaves it.

  stunt:
    - "{who} looks at the drop, backs up three paces, and runs."
    - No wires, no net. {who} goes for it.
    - In one unbroken shot, {who} does something very unwise.
  stunt_doing:
    - There is a safe way to {doing}. {who} takes the other one.
    - To {doing}, {who} will have to risk a neck. So be it.
    - "{who} hurtles across the frame, in a bid to {doing}."
  stunt_double:
    - "{who}, seen from behind and suddenly taller, takes the risk."
    - Someone in the same clothes as {who} goes for it.
  stunt_double_doing:
    - "{who}, seen from behind and suddenly taller, leaps in to {doing}."
    - In a very wide shot, someone much like {who} sets out to {doing}.
  stunt_lands:
    - A perfect landing. That one is going in the trailer.
    - For a moment, flight. Then both feet, and applause.
    - It should not be possible, and there it is.
  stunt_fails:
    - The landing is loud, and in the wrong place.
    - Gravity has the last word.
    - It looks wonderful, right up to the end.

  fight:
    - Somebody throws the first punch.
    - The time for talking is over.
  fight_against:
    - The time for talking is over. It is everyone against {foes}.
    - A silence. Then, all at once, a fight with {foes}.
    - There is no way round {foes}. It will have to be through.
  reinforcements:
    - "The fight spreads to {foes}."
    - "As if that were not enough: {foes}."
  fight_ends:
    - And then it is quiet.
    - The dust settles. Everyone counts their limbs.
    - As suddenly as it began, the fight is over.
  attack:
    - "{who} goes for {rival}."
    - "{who} closes on {rival}."
    - "{who} sees an opening, and lunges at {rival}."
    - Now {who} turns on {rival}.
  attack_helpless:
    - "{rival} cannot lift a finger. {who} strikes anyway."
    - "{who} stands over {rival}, and shows no mercy."
  attack_hits:
    - The blow lands. {rival} staggers.
    - "{rival} is too slow."
    - It connects, hard.
  attack_hits_with:
    - "{rival} feels the full force of {ability}, and staggers."
    - There is no dodging {ability}. {rival} reels.
    - "{rival} is caught square by {ability}."
  attack_fails:
    - "{who} is no longer there."
    - "{who} turns the blow aside."
    - It misses by an inch.
  attack_fails_with:
    - It fails against {ability}. {rival} falls back.
    - It would have landed, but for {ability}.
  attack_extra:
    - "{who} wades into the {extra}."
    - "{who} picks one of the {extra} and charges."
    - "{who} swings at the nearest of the {extra}."
  attack_extra_with:
    - One of the {extra} comes within reach of {ability}.
    - The nearest of the {extra} is about to learn of {ability}.
    - Now the {extra} must reckon with {ability}.
  extra_down:
    - One goes down.
    - That one will not be back.
    - One fewer.
  miss:
    - It hits nothing but scenery.
    - A clean miss.
    - Wide.
  extras_routed:
    - That is the last of the {extra}.
    - Suddenly there are no more {extra}.
  extra_attacks:
    - One of the {extra} goes for {who}.
    - "{who} turns, and finds one of the {extra} much too close."
    - Out of the crush, one of the {extra} falls on {who}.
  extra_attacks_helpless:
    - The {extra} close over {who}, who cannot fight back.
    - "{who} lies helpless, at the mercy of the {extra}."
  parried:
    - "{who} ducks just in time."
    - It misses.
    - "{who} is quicker."
  parried_with:
    - It would have landed, but for {ability}.
    - It comes to nothing, thanks to {ability}.
    - It is no match for {ability}.
  struck:
    - It hurts.
    - The blow gets through.
    - That will leave a mark.

  rewrite_prop:
    - "By great good luck, {who} finds just the thing: {what}."
    - "It has been there all along, and only {who} notices: {what}."
  rewrite_retake:
    - No. That is not how it happened. The film runs back, and {who} is ready this time.
    - Take two. {who} returns to the mark.
  rewrite_extras:
    - On a second look, there are fewer of the {what} than {who} feared.
    - The budget for the {what} has been cut. {who} does not complain.
  rewrite_ability:
    - "There is something that {who} has never mentioned: {what}."
    - "A brief flashback shows {who}, much younger, acquiring a skill: {what}."
  rewrite_plot:
    - "Then {who} realises the truth: {what}."
    - "New pages arrive, in the handwriting of {who}: {what}."
  rewrite_scene:
    - "Thanks to {who}, nobody will ever have to see this: {what}."
    - "A page flutters to the floor behind {who}. It is headed {what}."
  rewrite_other:
    - "{who} has a word with the writer, and the page now reads: {what}."
    - "A note in the margin, initialled by {who}: {what}."
  rewrite_refused:
    - For a moment, {who} imagines things going differently. They do not.
    - "{who} glances hopefully at the camera. The story holds its course."
  rewrite_contested:
    - The story wavers. {who} is pulling it one way, and something is pulling back.
    - "{who} would like a word with the Director."
  rewrite_lost:
    - The story snaps back into place, and {who} is the poorer for it.
    - The script stays as written. {who} sulks.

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

  bot_pleased:
    - Well. That went better than it had any right to.
    - I never doubted it. Out loud.
    - Good. Now comes the hard part.
    - Remind me to be impressed later.
    - Is it wrong that I'm enjoying this?
    - That was too easy. I don't like it.
    - One thing at a time. That was one.
    - Did everybody see that?
    - We might get out of this yet.
    - Keep moving, before our luck notices.
    - I'll put it in my memoirs.
    - Nobody touch anything.
  bot_worried:
    - Tell me that was part of the plan.
    - I'd like it noted that I was against this.
    - All right. Who has a second idea?
    - We will never speak of this again.
    - It could be worse. Give it a minute.
    - How long have we got?
    - I should have stayed in bed.
    - That sound. Was that a good sound?
    - There has to be another way.
    - Don't look at me like that.
  bot_fighting:
    - Behind you!
    - How many more of them are there?
    - Can't we discuss this?
    - Stay close to me!
    - Is that all you've got? Please say yes.
    - Down! Get down!
    - I'll take the big one. You take the rest.
    - Now I'm annoyed.
  bot_last_words:
    - Tell them I was facing the right way.
    - It's cold. Somebody close the door.
    - Go on without me. No, wait. All right, now go.
    - I had so much more to say, and such good light to say it in.
    - Keep my seat. I won't be long.
