# The first wording of each key is its plainest, and is the one that bare facts use.
# What the table typed can be any phrase. So {obstacle} and {what} stand only after a colon. {ability} is a thing or a
# quotation, and never a subject. {doing} follows
# "to" in the keys that end in _to; in the others it is a quotation. Extras may be one or many, so they are never the
# subject of a verb.
narration:
  introduction:
    - Here is {who}.
    - We find {who}.
    - "In close-up: {who}."
    - The camera settles on {who}.
    - There is {who}.
    - This is {who}.
    - Meet {who}.
    - Now we see {who}.
    - "In view: {who}."
    - "Hard to miss: {who}."
    - The light falls on {who}.
  entrance:
    - Enter {who}.
    - "{who} walks in, as if on cue."
    - Heads turn. {who} is here.
    - "{who} steps into the light."
    - Nobody sent for {who}, who comes anyway.
    - And here is {who}.
  exit:
    - "{who} leaves."
    - "{who} slips out of frame."
    - When the others look round, {who} is gone.
    - "{who} has business elsewhere."
  extras_enter: ["Enter {who}.", "Company: {who}.", "And now, {who}.", "Nobody had reckoned on {who}."]
  extras_exit: ["Exit {who}.", "That is the last of {who}, for now.", "That is all from {who}."]
  elsewhere: ["{who} is elsewhere.", "The story goes on without {who}.", "For now, {who} is somewhere else."]
  arrival: ["Enter {who}.", "And now they are joined by {who}.", "Back in the story: {who}."]
  cut_to_some: ["We are with {who}.", "The camera follows {who}.", "This part belongs to {who}."]
  meanwhile: ["Meanwhile, we find {who}.", "Meanwhile, the camera finds {who}.", "Meanwhile, we are with {who}."]

  # Goals and obstacles
  goal_to:
    - They need to {doing}.
    - The thing now is to {doing}.
    - Somebody will have to {doing}.
    - "It is plain what has to be done: they must {doing}."
    - All that they have to do is {doing}.
    - Nothing else matters until they {doing}.
  goal_quoted: ["The goal: {doing}.", "It comes down to this: {doing}.", "They have one thing in mind: {doing}."]
  obstacle:
    - "In the way: {obstacle}."
    - "There is a snag: {obstacle}."
    - "It will not be that simple: {obstacle}."
    - "One difficulty: {obstacle}."
    - "Now the bad news: {obstacle}."
    - "They had not counted on this: {obstacle}."
    - "To make matters worse: {obstacle}."
  clue: ["A clue: {clue}.", "This comes to light: {clue}."]
  goal_met:  # straight after the Action that met it
    - That is one thing settled.
    - They have one worry fewer.
    - So far, so good.
    - The others breathe again.
    - They are a step nearer the end of this.
    - It has gone to plan.
    - That was the hard part, they hope.
    - Nobody cheers, but it is a near thing.
    - Things are looking up.
    - It is almost enough to make them hopeful.
  goal_met_to:
    - They have managed to {doing}.
    - One way or another, they {doing}.
    - They set out to {doing}, and it is done.
    - There is no more need to {doing}. It is done.
  goal_met_quoted: ["That is done: {doing}.", "They can cross this off: {doing}."]
  goal_lost_to: ["Once more, they need to {doing}.", "It is undone. They have to {doing} all over again."]
  goal_lost_quoted: ["It is all to do again: {doing}.", "Back on the list: {doing}."]

  # An Action is the try, and then how it came out.
  try_to:
    - "{who} tries to {doing}."
    - "{who} sets out to {doing}."
    - Somebody has to {doing}. {who} volunteers.
    - "{who} sees a chance to {doing}, and takes it."
    - It falls to {who} to {doing}.
    - "{who} takes a breath, and tries to {doing}."
    - "{who} has an idea of how to {doing}."
    - Before anyone can object, {who} moves to {doing}.
    - "{who} offers to {doing}, and nobody argues."
    - Now it is up to {who} to {doing}.
  try_to_again:  # someone has tried it before
    - "{who} tries to {doing}."
    - They still have to {doing}. {who} has a go.
    - "{who} makes another attempt to {doing}."
    - There must be some other way to {doing}. {who} looks for it.
    - Next to try to {doing} is {who}.
    - "{who} is not ready to give up, and tries to {doing}."
    - It is {who}'s turn to try to {doing}.
  plan:
    - "{who} tries something: {doing}."
    - "{who} has a plan: {doing}."
    - "The idea that {who} has is this: {doing}."
    - "{who} goes for it: {doing}."
    - "{who} has one thing in mind: {doing}."
    - "This is what {who} attempts: {doing}."
  try_obstacle:
    - "{who} takes on the problem: {obstacle}."
    - "{who} tries to deal with this: {obstacle}."
    - "It falls to {who} to do something about it: {obstacle}."
  try_ability:
    - "{who} tries {ability}."
    - "{who} falls back on {ability}."
    - "{who} makes a move, and counts on {ability}."
    - "{who} puts {ability} to the test."
    - "{who} sees what can be done with {ability}."
  try:
    - "{who} makes a move."
    - "{who} has no plan, and goes ahead without one."
    - "{who} improvises."
    - "{who} takes a breath and takes a chance."
    - It falls to {who}, of all people.
    - "{who} tries the first thing that comes to mind."
  try_past:
    - "{who} takes on {whom}."
    - "{who} tries to get the better of {whom}."
    - "{who} has to get past {whom}."
    - "{who} turns to face {whom}."
  in_the_way:
    - "In the way: {whom}."
    - That means getting past {whom}.
    - There is the small matter of {whom}.
    - First, {whom} must be dealt with.
    - That brings {who} up against {whom}.
  despite:
    - "There is this to get over: {obstacle}."
    - "It means dealing with this: {obstacle}."
    - "There is no forgetting the snag: {obstacle}."
  gift:
    - "{who} makes good use of {ability}."
    - "{who} counts on {ability}."
    - "{who} falls back on {ability}."
    - "{who} calls on {ability}."
    - "{who} has the advantage of {ability}."
    - It is the moment for {who} to bring out {ability}.
    - "{who} trusts to {ability}."
  triumph:
    - It works, easily.
    - It could not have gone better.
    - It works, and it looks easy.
    - It works so well that they will talk of it for years.
    - It works, first time and perfectly.
    - "{who} does it without breaking step."
    - "{who} succeeds, magnificently."
    - It is done before the others have finished worrying.
  success:
    - It works.
    - It goes as planned.
    - That does it.
    - A pause. Then it works.
    - "{who} manages it."
    - "{who} does it, and neatly."
    - "{who} gets it done."
    - It is not pretty, but it works.
    - It takes two goes and some language, but it works.
    - "{who} succeeds, and tries not to look surprised."
  narrow_success:
    - It works, just.
    - It works, by a hair.
    - For a moment it could go either way. Then it works.
    - "{who} manages it, with nothing to spare."
    - It works, though nobody would care to see it again.
  narrow_failure:
    - It fails, just.
    - So close, and still it fails.
    - It very nearly works, but does not.
    - It slips away at the last instant.
    - "{who} fails by the width of a playing card."
  failure:
    - It fails.
    - It comes to nothing.
    - No good.
    - It does not work.
    - Not this time.
    - "{who} cannot do it."
    - "{who} fails, and looks for something to blame."
    - It is a sound idea, and it fails anyway.
    - "{who} gets nowhere."
  fiasco:
    - It fails badly.
    - It is a disaster.
    - It goes wrong at once, and loudly.
    - "{who} fails, and badly."
    - It fails, and things are now worse.
    - It would have been better not to try.
  bought:
    - It works.
    - It works. There was never any doubt.
    - It works, as it always does for a star.
    - Naturally, it works.
  allowed: [It works., It is done., Nothing prevents it.]
  granted:
    - It works.
    - It is done with such style that it cannot fail.
    - It works, and beautifully.
    - It is too good an idea not to work.

  stunt:
    - "{who} tries a stunt."
    - "{who} looks at the drop, backs up three paces, and runs."
    - No wires, no net. {who} goes for it.
    - In one unbroken shot, {who} does something very unwise.
  stunt_to:
    - "{who} risks a stunt, to {doing}."
    - There is a safe way to {doing}. {who} takes the other one.
    - Risking life and limb, {who} tries to {doing}.
    - "{who} hurtles across the frame, in a bid to {doing}."
  stunt_double:
    - A double takes the risk for {who}.
    - "{who} takes the risk, played for a moment by a taller double."
    - A stunt double in the same clothes as {who} goes for it.
  stunt_double_to:
    - A double for {who} tries to {doing}.
    - "{who} leaps in to {doing}, played for a moment by a taller double."
    - In a very wide shot, the stunt double for {who} sets out to {doing}.
  stunt_lands:
    - It works.
    - It works, with a perfect landing. That one is going in the trailer.
    - For a moment, flight. Then both feet, and success.
    - It should not be possible, and it works.
  stunt_fails:
    - It fails.
    - It fails. The landing is loud, and in the wrong place.
    - It fails, and gravity has the last word.
    - It looks wonderful, right up to where it fails.

  task_to:
    - "{who} starts the long work that it takes to {doing}."
    - "{who} settles in to {doing}. This will take time."
    - It will be slow work to {doing}. {who} makes a start.
  task_quoted: ["{who} starts on a long job: {doing}.", "This will take {who} some time: {doing}."]
  task_untold: ["{who} starts on a long job.", "{who} starts on something that will take time."]
  task_advances:
    - There is more to do.
    - That is one step, and more are needed.
    - It is progress, but the job is not finished.
    - "{who} does not look up. It is only half done."
  task_delayed:
    - One more failure will end it.
    - Precious time slips by. One more mistake will be the last.
    - "{who} has to go back a step, and cannot afford another."
  task_done_to:
    - "{who} has managed to {doing}."
    - At last the whole job is done.
    - "{who} straightens up. Nobody thought it possible to {doing}."
  task_done_quoted: ["That finishes the job: {doing}.", "At last the whole job is done."]
  task_done_untold: ["{who} finishes the job.", The job is done.]
  catastrophe_untold: [The whole job is ruined., That is the end of the job.]
  catastrophe_to:
    - That ends any hope that {who} had to {doing}.
    - One slip too many. It all comes apart, with {who} in the middle of it.
  catastrophe_quoted: ["That ruins the whole job: {doing}.", "It all comes apart, with {who} in the middle of it."]
  task_dropped: ["{who} gives up.", "{who} gives it up as a bad job.", "There is no time for this. {who} leaves it."]

  # Contests
  contest:
    - "{who} takes on {rival}."
    - "{who} squares up to {rival}."
    - "{who} and {rival} lock eyes. One of them must give way."
    - "{who} steps into the path of {rival}."
    - It comes down to {who} and {rival}.
  contest_to:
    - "{who} tries to {doing}, against {rival}."
    - "{who} tries to {doing}. {rival} has other ideas."
    - To {doing}, {who} must get the better of {rival}.
    - "{who} means to {doing}, and {rival} means to prevent it."
    - "{who} is about to {doing} when {rival} steps in."
    - "{who} sets out to {doing}, and only {rival} is in the way."
  contest_won:
    - "{who} wins."
    - "{who} comes out on top."
    - It is {rival} who gives way.
    - "{who} does not blink. {rival} does."
    - "{rival} is no match for {who}, not today."
    - "{rival} holds out for a while, but {who} wins."
  contest_lost:
    - "{rival} wins."
    - "{rival} has seen it coming, and {who} gets nowhere."
    - It is {who} who has to back down.
    - "{rival} wins, without seeming to try."
    - "{who} is outplayed."
    - "{who} has reckoned without {rival}, and loses."
  tie: ["It is a tie.", "Neither gives an inch.", "They are evenly matched.", "For a long moment, neither wins."]
  deadlock:
    - Nothing is settled.
    - "{who} and {rival} back away, with nothing settled."
    - For the moment, it is a stand-off.

  # Fights
  fight: ["A fight starts.", "Somebody throws the first punch.", "The time for talking is over."]
  fight_against:
    - A fight starts, against {whom}.
    - The time for talking is over. They turn on {whom}.
    - A silence. Then, all at once, a fight with {whom}.
    - There is no way round {whom}. It will have to be through.
    - Nobody can say who starts it, but now they are fighting {whom}.
  fight_for:
    - They will not get to {doing} any other way.
    - It seems the only way left to {doing}.
    - All that they wanted was to {doing}.
    - They have to win it, if they are ever to {doing}.
  reinforcements: ["The fight spreads to {whom}.", "As if that were not enough, here is more trouble: {whom}."]
  allies: ["Our heroes have {whom} on their side.", "Fighting for our heroes: {whom}."]
  turns_ally: ["A change of sides: now our heroes have {who} with them.", "From here on, our heroes can count on {who}."]
  turns_foe: ["A change of sides: now our heroes have {who} against them.", "From here on, our heroes must fight {who} too."]
  fight_won:
    - The fight goes to {who}.
    - And then it is quiet. There is nobody left for {who} to hit.
    - The dust settles, and leaves {who} standing.
    - So the fight is won, by {who}.
  fight_lost: ["Our heroes have lost the fight.", "And then it is quiet. Not one of our heroes is standing."]
  fight_ends:
    - The fight ends, with no winner.
    - Both sides have had enough, for now.
    - As suddenly as it began, the fight breaks off.
    - They draw apart, breathing hard, with nothing decided.
  attack:
    - "{who} attacks {rival}."
    - "{who} goes for {rival}."
    - "{who} closes on {rival}."
    - "{who} sees an opening, and lunges at {rival}."
    - Now {who} turns on {rival}.
    - "{who} comes at {rival} from the side."
    - "{who} picks out {rival}, and strikes."
    - "{who} throws everything at {rival}."
    - Without a word, {who} sets on {rival}.
    - "{who} has been waiting for a chance at {rival}."
    - "{who} rushes {rival}."
    - "{who} feints one way, and strikes at {rival} from the other."
  attack_to:
    - "{who} attacks {rival}, to {doing}."
    - "{who} goes for {rival}, meaning to {doing}."
    - "{who} turns on {rival}, and tries to {doing}."
    - "{who} rounds on {rival}, hoping to {doing}."
  attack_helpless:
    - "{who} strikes {rival}, who is helpless."
    - "{rival} cannot lift a finger. {who} strikes anyway."
    - "{who} stands over {rival}, and shows no mercy."
  attack_hits:
    - It hits.
    - The blow lands. {rival} staggers.
    - "{rival} is too slow, and is hit."
    - It connects, hard.
    - "{rival} takes it full on."
    - It gets through, and {rival} reels.
    - "{rival} is hurt."
    - "{rival} will feel that tomorrow, with luck."
  attack_fails:
    - It misses.
    - "{rival} is no longer there."
    - "{rival} turns it aside."
    - It misses by an inch.
    - "{rival} ducks, unhurt."
    - It hits only scenery.
    - "{rival} has seen better, and steps away from it."
    - Not a scratch.
  attack_extra:
    - "{who} attacks {whom}."
    - "{who} wades into {whom}."
    - "{who} charges {whom}."
    - "{who} takes a swing at {whom}."
    - "{who} turns on {whom}."
    - "{who} goes in among {whom}, head down."
    - "{who} has had enough of {whom}, and says so by hand."
    - "{who} carries the fight to {whom}."
    - "{who} lets fly at {whom}."
    - "{who} looks for a weak spot in {whom}."
  attack_extra_to:
    - "{who} attacks {whom}, to {doing}."
    - "{who} wades into {whom}, and tries to {doing}."
    - "{who} charges {whom}, meaning to {doing}."
  extra_down:
    - One of them goes down.
    - One of them falls, and will not be back.
    - That leaves one fewer of them.
    - One of them lies down to think about it.
    - Down goes one.
    - One of them is carried out of the picture.
    - One drops.
  extra_beaten: ["It hits.", "It tells.", "It goes home."]
  miss: ["It misses.", "It hits nothing but scenery.", "A clean miss.", "It goes wide.", "None of them falls.", "No luck."]
  extras_routed:
    - That is the end of {whom}.
    - That is the last of {whom}.
    - There will be no more trouble from {whom}.
    - So much for {whom}.
  one_attacks:
    - One of {whom} attacks {who}.
    - One of {whom} goes for {who}.
    - "{who} turns, and finds one of {whom} much too close."
    - Out of the crush, one of {whom} falls on {who}.
    - One of {whom} takes a swing at {who}.
    - One of {whom} has crept up behind {who}.
    - "{who} is set upon by one of {whom}."
    - One of {whom} picks on {who}.
    - The nearest of {whom} rushes {who}.
  extra_attacks:
    - "{who} is attacked by {whom}."
    - "{who} is in the path of {whom}."
    - Now {who} has to stand against {whom}.
    - "{who} gets the full attention of {whom}."
  extra_attacks_helpless: ["{who} is helpless, and is hit by {whom}.", "{who} lies at the mercy of {whom}. There is none."]
  parried:
    - It misses.
    - "{who} ducks just in time."
    - "{who} is quicker."
    - "{who} sidesteps."
    - "{who} comes through without a mark."
    - "{who} is ready for it, and is not touched."
    - No harm done.
  parried_too:
    - More blows are aimed at {who}, and miss.
    - The next attacks, on {who}, do no better.
    - There is a scramble, which leaves {who} unhurt.
    - Nothing gets through to {who} either.
    - For a while it is all ducking and weaving for {who}, and no harm done.
  struck:
    - "{who} is hit."
    - It hurts.
    - The blow gets through.
    - That will leave a mark on {who}.
    - "{who} is too slow."
    - It lands.

  # Wounds
  unconscious:
    - "{who} is out cold."
    - "{who} goes down, out cold."
    - The world tilts, and {who} blacks out.
    - "{who} crumples and lies still, breathing."
    - That is one too many for {who}, who passes out.
  dying:
    - "{who} is dying."
    - "{who} is down, and fading fast."
    - It is bad. Without help, {who} will not last.
    - "{who} is dying, and everyone can see it."
  dead: ["{who} is dead.", "The light goes out of {who}, who is dead.", "{who} falls dead."]
  killer:
    - "{whom} looks down at what has been done, and says nothing."
    - It was {whom} who did it, and everyone saw.
    - "{whom} steps back, as if to make room."
  mourning:
    - Nobody moves. It had not occurred to them that this could happen.
    - The music stops. For a long time there is only breathing.
    - Somebody says the name, and then says it again.
    - The camera stays on the face rather longer than anyone can bear.
  epitaph:
    - It is suddenly very quiet.
    - Somebody prods the body, to be sure.
    - It is a smaller figure than it seemed.
  standing:
    - "{who} gets up."
    - "{who} stirs, groans, and gets up."
    - "{who} is back, a little unsteady."
    - An eye opens. {who} is not finished yet.
    - "{who} comes round, and asks who won."
    - "{who} sits up, and wishes otherwise."
  rallies:
    - "{who} is a little better."
    - "{who} breathes a little easier."
    - A flicker of life returns to {who}.
    - "{who} is pulled back from the edge."
  soliloquy:
    - "{who} has some last words."
    - But {who} has something left to say. The music drops away.
    - The camera moves in close on {who}, for the last time.
    - With one last breath, a long one, {who} speaks.
  soliloquy_pleases:
    - Everyone is moved.
    - There is not a dry eye in the house.
    - Nobody speaks. Nobody could follow that.
    - Even the crew have stopped to listen.

  # Script Rewrites
  rewrite_prop:
    - "{who} finds something: {what}."
    - "By great good luck, {who} finds just the thing: {what}."
    - "It has been there all along, and only {who} notices: {what}."
  rewrite_retake:
    - The film runs back, and {who} may try again.
    - No. That is not how it happened. The film runs back, and {who} is ready this time.
    - Take two. {who} returns to the mark.
  rewrite_extras:
    - There are fewer of {whom} than {who} feared.
    - The budget for {whom} has been cut. {who} does not complain.
  rewrite_ability:
    - "{who} has a new talent: {what}."
    - "There is something that {who} has never mentioned: {what}."
    - "A brief flashback shows {who}, much younger, and explains this: {what}."
  rewrite_plot:
    - "{who} has the script changed: {what}."
    - "Then {who} realises the truth: {what}."
    - "New pages arrive, in the handwriting of {who}: {what}."
  rewrite_scene:
    - "{who} has a scene cut from the film."
    - "{who} has a word with the writer, and a whole scene flutters to the floor."
  rewrite_other:
    - "{who} has the script changed: {what}."
    - "{who} has a word with the writer, and the page now reads: {what}."
    - "A note in the margin, initialled by {who}: {what}."
  rewrite_refused:
    - "{who} asks for a change to the script, and is refused."
    - "{who} asks the Director for a rewrite, and the answer is no."
    - "{who} begs the Director to change the story, in vain."
  rewrite_contested:
    - "{who} wants the script changed, and the Director resists."
    - The story wavers. {who} is pulling it one way, and the Director another.
  rewrite_lost:
    - The script stays as written.
    - The story snaps back into place, and {who} is the poorer for it.
    - The script stays as written. {who} sulks.

  # The ending: what was won, what was not, and who is left.
  the_end: ["It is over.", "So that is how it ends.", "And there the story stops."]
  victory:
    - They have won.
    - It is a victory.
    - Against the odds, they have won.
  near_victory:
    - They have won, though not everything.
    - It is a victory, if not a clean one.
    - They have won more than they have lost.
  near_defeat:
    - They have lost, though not everything.
    - It is a defeat, with consolations.
    - They have lost at least as much as they have won.
  defeat:
    - They have lost.
    - It is a defeat, and there is no other word for it.
  won_to:
    - They have managed {won}.
    - They set out {won}, and they did.
    - Nobody thought that they had it in them {won}, but they did.
  won_quoted: ["This much they have done: {won}.", "They have something to show for it: {won}."]
  lost_to:
    - They have failed {lost}.
    - They never did manage {lost}.
    - They had hoped {lost}, and that was not to be.
  lost_quoted: ["This they have not done: {lost}.", "Some things were beyond them: {lost}."]
  beaten:
    - They have beaten {beaten}.
    - On the way they have felled {beaten}.
    - They have nothing more to fear from {beaten}.
  all_survive:
    - Our heroes are all alive.
    - Not one of our heroes is missing from the last shot.
    - Our heroes are all alive, which is more than anyone promised.
  some_survive:
    - It has cost them {whom}. That leaves {who}.
    - The price was {whom}. The last shot is of {who}, and of the gap.
  none_survive: ["None of them has survived.", "Nobody is left to tell it.", "The wind blows through an empty frame."]

  # Only the Director's Cut has these.
  up_against:
    - "What stood in the way: {obstacle}."
    - "What {who} was up against: {obstacle}."
    - "The difficulty was this: {obstacle}."
  obstacles:
    - "In the way: {obstacles}."
    - "What none of them knows yet: {obstacles}."
    - "Lying in wait: {obstacles}."
    - "We can see what they are up against: {obstacles}."
  passed: ["Only {who} sees this.", "This is for {who} alone."]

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
    - How long does this go on?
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
