# The first wording of each key is its plainest, and is the one that bare facts use.
# A deed is one sentence, from two parts: how its stat is tried (alone, _at someone, or at _all of a rank), and the
# outcome. {power}, {prize} and {reason} can be any phrase, so they stand only after a colon.
narration:
  night_begins:
    - A sound stage, at night.
    - A sound stage that has seen better decades. Everyone here is between pictures.
    - The work lights stutter on over half a castle and most of a spaceship.
    - Dust, cables and painted skies. The hopefuls drift in, still in yesterday's costumes.
  night_ends:
    - The night is over.
    - One by one, the big lamps go out.
    - The night watchman jingles a ring of keys. That is all for today.
    - Somebody starts sweeping up. It will take a while.
  elsewhere:
    - INT. STUDIO 13 - MEANWHILE
    - INT. STUDIO 13, ANOTHER CORNER - NIGHT
    - INT. STUDIO 13 - MOMENTS LATER
    - INT. STUDIO 13, ACROSS THE FLOOR - NIGHT
  agreed:
    - Everyone agrees on what happens.
    - It happens just as everyone hoped it would.
    - Nobody objects, and the scene plays on.
  agreed_between:
    - "{who} agree on what happens."
    - "{who} are about to quarrel, trade a look, and settle it without a fuss."
    - "{who} know how this scene goes, and play it to the hilt."
    - For once, {who} are reading from the same script.

  deed: ["{who} {tries}, {outcome}.", "Now {who} {tries}, {outcome}."]
  action:
    - tries brute force
    - takes a run at it
    - does not wait for the stunt double
    - goes in shoulder first
    - measures the distance and leaps
  action_at:
    - attacks {other}
    - swings at {other}
    - charges {other} head down
    - goes for {other} with the nearest prop
    - vaults the furniture to get at {other}
    - throws a chair at {other}
    - swings in on a rope at {other}
    - tackles {other} round the knees
    - aims a flying kick at {other}
    - comes at {other} with a rubber sword
    - squares up to {other}
  action_all:
    - attacks several at once
    - tears into the ranks
    - lays about with a lamp stand
    - comes through the line like a train
    - picks up a sofa and sweeps the room
  crime:
    - tries a trick
    - checks that nobody is looking and gets to work
    - tries something that is not legal
    - turns up a collar and looks for the angle
  crime_at:
    - tries a trick on {other}
    - slips round behind {other} with a cosh
    - pulls a small gun on {other}
    - tries to put one over on {other}
    - leans on {other} with an old secret
    - slips something into a drink for {other}
    - ties the laces of {other} together
    - makes {other} an offer, with menaces
    - sells {other} down the river
  crime_all:
    - tries a trick on several at once
    - opens a violin case at the ranks
    - pulls the lever for the trapdoors
    - calls in some large friends
    - kills the lights and goes through the crowd
  horror:
    - tries something uncanny
    - walks towards the noise
    - goes on as the lights dip
    - says the words that should not be said
  horror_at:
    - tries to terrify {other}
    - turns, very slowly, to look at {other}
    - lets a long shadow fall across {other}
    - gives {other} a smile with too many teeth
    - is suddenly right behind {other}
    - lays a cold hand on {other}
    - whispers a curse at {other}
    - rises out of the floor in front of {other}
    - shows {other} what is under the mask
  horror_all:
    - tries to terrify several at once
    - howls at the ranks
    - sends a cold fog along the line
    - lets the bats out
    - looms over the whole company
  romance:
    - tries charm
    - finds the light and plays it from the heart
    - steps forward to the sound of violins
    - trusts to a good profile
  romance_at:
    - tries charm on {other}
    - gives {other} the look from the poster
    - appeals to the better nature of {other}
    - says the name of {other}, just once
    - makes {other} a speech with real tears
    - sets out to break the heart of {other}
    - slaps {other} in soft focus
    - reminds {other} of Paris
    - sweeps {other} into a tango
  romance_all:
    - tries charm on several at once
    - blows a kiss at the ranks
    - bursts into song at the whole company
    - makes an entrance that stops the fighting
    - weeps, beautifully, at everyone
  scifi:
    - tries a gadget
    - reverses the polarity
    - tries a theory and a fistful of wires
    - turns every dial as far as it goes
  scifi_at:
    - tries a gadget on {other}
    - aims something that hums at {other}
    - sets out to blind {other} with science
    - turns the air around {other} green
    - tests a new device on {other}
    - fires a ray at {other}
    - sends a small robot after {other}
    - switches off the gravity under {other}
    - points a large magnet at {other}
  scifi_all:
    - tries a gadget on several at once
    - sweeps a beam along the ranks
    - presses the button marked NEVER
    - sends lightning through the rigging
    - opens a hole in space above the line
  doing: ["tries to {doing}", "sets out to {doing}", "sees a chance to {doing}", "does everything possible to {doing}"]
  doing_at:
    - faces {other} and tries to {doing}
    - means to {doing}, whatever {other} may think
    - moves to {doing}, with {other} in the way
  doing_all: ["faces the ranks and tries to {doing}", "means to {doing}, however many are in the way"]
  plan:  # for an aim that has to be quoted
    - "{who} has a plan: {doing}."
    - "This is what {who} has in mind: {doing}."
    - "The call from {who}: {doing}."
  at_it: ["tries it", "goes ahead", "gives it everything"]
  at_it_at: ["tries it on {other}", "goes ahead, against {other}", "puts it to {other}"]
  at_it_all: ["tries it on the ranks", "goes ahead, against them all"]

  success:
    - and succeeds
    - and it works
    - and gets it in one take
    - and against all sense it comes off
    - and it does the job
  failure:
    - but fails
    - but it does not work
    - and nothing happens, loudly
    - but it went better in rehearsal
    - but that one is for the cutting-room floor
  hit:
    - and it hits
    - and it lands
    - and it hurts
    - and draws real blood
    - and it finds its mark
    - and {other} reels
    - and {other} drops to one knee
    - and {other} staggers into the scenery
    - and {other} feels it
    - and it knocks the next line clean out of {other}
    - and {other} will need more make-up
    - to painful effect
    - and the scream is not acting
  miss:
    - but it misses
    - but it goes wide
    - but does no harm
    - to no effect
    - but it is shrugged off
    - but {other} is not even ruffled
    - but {other} has seen this picture before
    - but {other} steps neatly out of shot
    - and hits only the scenery
    - but it is wasted effort
    - but {other} just yawns
  prevails: ["and wins", "and {other} has no answer", "and {other} gives way", "and it works like a charm"]
  resisted:
    - but fails
    - but {other} is having none of it
    - but {other} does not budge
    - but gets nowhere
    - but {other} has had better from amateurs
  caught:
    - and hurts {other}
    - and it catches {other}
    - and there is no escape for {other}
    - and the worst of it falls on {other}
    - and it goes badly for {other}
    - and it leaves {other} reeling
    - to the great cost of {other}
  none_caught:
    - but hurts nobody
    - but the line holds
    - but everybody ducks in time
    - and not a hair is put out of place
    - but they have all seen it coming
    - to no effect at all

  power:
    - "The secret weapon: {power}."
    - "It says so on the résumé: {power}."
    - "Years of practice went into that: {power}."
    - "It is the old speciality: {power}."
    - "The fans knew what was coming: {power}."
    - "It is what {who} is famous for: {power}."
  flaw:
    - An old weakness picked that moment to show.
    - "{who} is, as ever, half the problem."
    - The usual trouble got in the way.
  edge: ["The moment could not have been better chosen.", "Nobody saw it coming."]
  handicap: ["It could hardly have been a worse moment.", "Everything was against it."]
  drama: ["The music swells.", "The camera rushes in for the close-up.", "That is the shot for the trailer."]
  guard: ["{other} was thinking of nothing but getting through it.", "{other} was only hanging on."]
  defence:
    - "{who} defends: {doing}."
    - "{who} sees it coming: {doing}."
    - "The answer from {who}: {doing}."

  crossed:
    - "{who} move against each other at the same instant."
    - "{who} each have a plan for the other, and neither waits for a cue."
    - "{who} go for each other, both at once."
  race: ["{who} race.", "{who} are off, side by side.", "There is room for both {who}, if they are quick."]
  race_for:
    - "{who} race for this: {prize}."
    - "{who} have the same idea: {prize}."
    - "It is a race between {who}, and the prize is worth it: {prize}."
  contest: ["{who} want the same thing.", "{who} want the same thing, and there is only one.", "It is between {who} now."]
  contest_for:
    - "{who} both want this: {prize}."
    - "Only one of {who} can have it: {prize}."
    - "It is between {who}, and this is at stake: {prize}."
  loses:
    - "{who} loses."
    - "{who} is a beat too late."
    - "{who} almost has it."
    - "{who} gives it everything, and it is not enough."
  wins: ["{who} wins.", "{who} comes away with it.", "It goes to {who}.", "{who} takes it, and holds the pose."]
  holds: ["{who} holds on.", "{who} will not let go.", "{who} digs in."]
  stalemate:
    - So does {who}, and it is a stalemate.
    - "{who} hangs on just as hard. Stalemate, for now."
    - "{who} gives no ground either. This is not over."
  collateral:
    - Something is damaged as {who} fails.
    - Behind {who}, a painted mountain leans, and goes on leaning.
    - A sandbag drops from the flies and finds the catering table.
    - The wind machine wakes up. So much for the scripts.
    - Something expensive rolls away from {who} and down the stairs.
    - The rain effect comes on, and nobody knows where the tap is.
    - A lamp bursts. In the next stage, a horse takes it badly.

  out:
    - "{who} is out of the scene."
    - "{who} has had enough, and is out of the scene."
    - That is all from {who}, who sinks out of frame.
    - Two stagehands carry {who} off.
    - "{who} goes down, and stays down."
    - "{who} is beaten, and crawls away to the dressing rooms."
    - It is too much for {who}, who is finished for tonight.
    - "{who} takes one step, and collapses."
  several_out:
    - "{who} are out of the scene."
    - "{who} go down together."
    - When the smoke thins, {who} are out of the scene.
    - It takes every stretcher in the building to remove {who}.
  back_up: ["{who} is back.", "{who} is back on two feet.", "{who} dusts off, and asks where we were."]
  drama_for:
    - "{who} spends some Drama: {reason}."
    - "{who} seizes the spotlight: {reason}."
    - "A twist, courtesy of {who}: {reason}."
  death: ["{who} is dead.", "{who} is dead. Nobody calls cut.", "{who} is dead, and does not get up for the next take."]
  mourning:
    - The set falls silent, right up to the gantries.
    - Somebody takes the name off a dressing-room door.
    - One by one, the lamps are turned away.
  comeback:
    - "{who} is alive again."
    - A door creaks. It is {who}, alive. They never did find the body.
    - By popular demand, {who} lives again.

  event:
    - "A battle begins. On one side: {who}."
    - Every lamp in the building comes on, and finds {who} forming ranks for a fight.
    - "This is the battle that the budget was for. In the ranks: {who}."
  opposition: ["Against them: {other}.", "Out of the smoke, to meet them: {other}."]
  next_round:
    - Another round begins.
    - Nobody calls cut.
    - A breath, no more, and it all begins again.
    - The ranks close up.
    - Somewhere, an accountant weeps. The battle goes on.
    - The camera is reloaded.
    - Half the set is on fire by now, and it looks wonderful.
    - Both sides pick themselves up.
    - It is well past the hour for tea.
    - The extras have started taking bets.
  players_win:
    - The battle is won by {who}.
    - "The battle is won. Still standing, and already thinking about billing: {who}."
    - The dust settles on {who}, and on nobody who wishes them harm. They have won.
  npcs_win:
    - Our heroes have lost the battle.
    - The battle is lost. Not one of our heroes is standing, and this will need a sequel.
    - Our heroes are all down, and the villains have the stage to themselves.
  called_off:
    - The battle ends with no winner.
    - Somebody finally yells cut. Both sides claim the victory.
    - The fight runs out of film, with no winner. It will keep.
  the_cost: ["It has cost them {whom}.", "They will have to go and find what is left of {whom}."]
