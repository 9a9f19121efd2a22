# A deed is told as the try, whatever helped or hindered it, and the outcome. Each event's wordings are used in turn.
narration:
  night_begins:
    - A sound stage that has seen better decades. Everyone here is between pictures.
    - The work lights stutter on over half a castle and most of a spaceship.
    - Dust, cables and painted skies. The hopefuls drift in, still in yesterday's costumes.
  night_ends:
    - One by one, the big lamps go out.
    - The night watchman jingles his keys. That is all for today.
    - Somebody starts sweeping up. It will take a while.
  elsewhere:
    - INT. STUDIO 13 - MEANWHILE
    - INT. STUDIO 13, ANOTHER CORNER - NIGHT
    - INT. STUDIO 13 - MOMENTS LATER
    - INT. STUDIO 13, ACROSS THE FLOOR - NIGHT
  agreed:
    - It happens just as everyone hoped it would.
    - Nobody objects, and the scene plays on.
    - One take, and no arguments.
  agreed_between:
    - "{who} trade a look, and settle it without a fuss."
    - "{who} both know how this scene goes, and play it to the hilt."
    - For once, {who} are reading from the same script.

  action:
    - "{who} takes a run at it."
    - "{who} does not wait for the stunt double."
    - "{who} goes in shoulder first."
    - "{who} measures the distance, and leaps."
  action_at:
    - "{who} swings at {other}."
    - "{who} charges {other}, head down."
    - "{who} grabs the nearest prop and goes for {other}."
    - "{who} vaults the furniture to get at {other}."
    - "{who} squares up to {other}."
  crime:
    - "{who} checks that nobody is looking, and gets to work."
    - "{who} knows a trick for this, and it is not legal."
    - "{who} turns up a collar and looks for the angle."
  crime_at:
    - "{who} tries to put one over on {other}."
    - "{who} leans close and makes {other} an offer."
    - "{who} has something on {other}, and lets it show."
    - "{who} slips round behind {other}."
  horror:
    - "{who} walks towards the noise."
    - The lights dip. {who} goes on regardless.
    - "{who} says the words that should not be said."
  horror_at:
    - "{who} turns, very slowly, to look at {other}."
    - The shadow of {who} falls across {other}.
    - "{who} gives {other} a smile with too many teeth."
    - "{other} turns round, and {who} is already there."
  romance:
    - "{who} finds the light, and plays it from the heart."
    - Violins, from somewhere. {who} steps forward.
    - "{who} trusts to charm."
  romance_at:
    - "{who} gives {other} the look from the poster."
    - "{who} appeals to the better nature of {other}."
    - The focus softens. {who} says the name of {other}, just once.
    - "{who} makes {other} a speech, with real tears."
  scifi:
    - "{who} reverses the polarity."
    - "{who} has a theory, and a fistful of wires."
    - "{who} turns every dial as far as it goes."
  scifi_at:
    - "{who} aims something that hums at {other}."
    - "{who} blinds {other} with science."
    - "{who} throws a switch, and the air around {other} turns green."
    - "{who} has built a device for just this, and tries it on {other}."
  doing:
    - "{who} tries to {doing}."
    - Somebody has to {doing}. {who} steps up.
    - "{who} sees a chance to {doing}."
    - "{who} sets out to {doing}."
  doing_at:
    - "{who} faces {other}, and tries to {doing}."
    - "{who} means to {doing}, whatever {other} may think."
    - With {other} in the way, {who} moves to {doing}.

  power:
    - "The secret weapon: {power}."
    - "It says so on the résumé: {power}."
    - "Years of practice go into this: {power}."
    - "Out comes the old speciality: {power}."
    - "The fans know what is coming: {power}."
  flaw:
    - An old weakness picks this moment to show.
    - "{who} is, as ever, half the problem."
    - The usual trouble gets in the way.
  edge:
    - The moment could not be better chosen.
    - Nobody sees it coming.
  handicap:
    - It could hardly be a worse moment.
    - Everything is against it.
  drama:
    - The music swells.
    - The camera rushes in for the close-up.
    - This is the shot for the trailer.
  defence:
    - "{who} sees it coming: {doing}."
    - "The answer from {who}: {doing}."
  guard:
    - "{other} thinks of nothing but getting through it."
    - "{other} covers up and hangs on."

  success:
    - It works.
    - First take.
    - Against all sense, it comes off.
    - Perfect. Print it.
    - It is not pretty, but it does the job.
  failure:
    - It does not work.
    - Nothing happens, loudly.
    - So close.
    - That one is for the cutting-room floor.
    - It went better in rehearsal.
  hit:
    - "{other} reels."
    - It lands, and it hurts.
    - "{other} staggers back into the scenery."
    - That was not acting. {other} felt it.
    - "{other} drops to one knee."
    - It knocks the next line clean out of {other}.
    - "{other} will need more make-up."
  miss:
    - "{other} is not even ruffled."
    - It goes wide.
    - "{other} has seen this picture before."
    - "{other} shrugs it off."
    - A fine effort, wasted on {other}.
    - "{other} steps neatly out of shot."
  prevails:
    - "{other} has no answer."
    - "{other} gives way."
    - It works on {other} like a charm.
    - The scene belongs to {who}.
  resisted:
    - "{other} is having none of it."
    - "{other} does not budge."
    - It gets {who} nowhere.
    - "{other} has had better from amateurs."

  crossed:
    - "{who} move at the same instant."
    - "{who} each have a plan, and neither waits for a cue."
  race:
    - "{who} are off, side by side."
    - There is room for both {who}, if they are quick.
  race_for:
    - "{who} race for {prize}."
    - "{who} have the same idea: {prize}."
  contest:
    - "{who} want the same thing, and there is only one."
    - It is between {who} now.
  contest_for:
    - "{who} both reach for {prize}."
    - It is between {who} for {prize}.
  loses:
    - "{who} is a beat too late."
    - "{who} almost has it."
    - "{who} gives it everything, and it is not enough."
  wins:
    - "{who} comes away with it."
    - It goes to {who}.
    - "{who} takes it, and holds the pose."
  holds:
    - "{who} will not let go."
    - "{who} digs in."
  stalemate:
    - "{who} hangs on just as hard. Stalemate, for now."
    - "{who} gives no ground either. This is not over."
  collateral:
    - Behind {who}, a painted mountain leans, and goes on leaning.
    - A sandbag drops from the flies and finds the catering table.
    - The wind machine wakes up. So much for the scripts.
    - Something expensive rolls away from {who} and down the stairs.
    - The rain effect comes on, and nobody knows where the tap is.
    - A lamp bursts. In the next stage, a horse takes it badly.

  out:
    - "{who} has had enough, and is out of the scene."
    - That is all from {who}, who sinks out of frame.
    - Two stagehands carry {who} off.
  several_out:
    - "{who} go down together."
    - When the smoke thins, {who} are out of the scene.
  back_up:
    - "{who} is back on two feet."
    - "{who} dusts off, and asks where we were."
  drama_for:
    - "{who} seizes the spotlight: {reason}."
    - "A twist, courtesy of {who}: {reason}."
  death:
    - "{who} is dead. Nobody calls cut."
    - The set falls silent. {who} does not get up.
  comeback:
    - A door creaks. It is {who}, alive. They never did find the body.
    - By popular demand, {who} lives again.

  event:
    - Every lamp in the building comes on, and finds {who} forming ranks.
    - "This is the scene that the budget was for. In the ranks: {who}."
  opposition:
    - "Against them: {other}."
    - "Out of the smoke, to meet them: {other}."
  next_round:
    - Nobody calls cut.
    - A breath, no more, and it all begins again.
    - The ranks close up.
    - Somewhere, an accountant weeps. The battle goes on.
  support: ["At the back, the helpers get busy.", "Support first.", "Behind the line, heads come up."]
  melee: ["The front line surges.", "Now it is close work.", "In the thick of it, an opening."]
  range: ["From across the stage, a clear view.", "Further off, patience pays.", "Then the long shots."]
  sweep:
    - "{who} tears into the ranks."
    - "{who} takes on several at once."
    - "{who} picks a part of the line, and goes for it."
    - Nobody near {who} is safe.
    - "{who} has been saving something for this."
  sweep_doing:
    - "{who} faces the ranks, and tries to {doing}."
    - "{who} means to {doing}, and does not mind how many are in the way."
  caught:
    - It catches {other}.
    - There is no escape for {other}.
    - The worst of it falls on {other}.
  none_caught:
    - The line holds.
    - Everybody ducks in time.
    - Not a hair is put out of place.
  players_win:
    - "It is over. Still standing, and already thinking about billing: {who}."
    - The dust settles on {who}, and on nobody who wishes them harm.
  npcs_win:
    - Nobody is left standing who ought to be. This one will need a sequel.
    - The villains have the stage to themselves.
  called_off:
    - Somebody finally yells cut. Both sides claim the victory.
    - The fight runs out of film. It will keep.
