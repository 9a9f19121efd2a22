# The first wording of each key is its plainest, and is the one that bare facts use.
# A deed is one sentence, from two parts: how its stat is tried (alone, _at someone, or at _all of a rank), and the
# outcome. {power} and {prize} are things or quotations. {reason} can be any phrase, so it stands only after a colon.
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
    - "{who} settle something between them, with no quarrel."
    - "{who} nearly quarrel, but think better of it."
    - "{who} play a short scene together, and part as friends."

  deed:
    - "{who} {tries}, {outcome}."
    - "{lead_in}, {who} {tries}, {outcome}."
  lead_in:
    - next
    - with a flourish
    - right on cue
    - in close-up
    - without a rehearsal
    - playing to the camera
    - from the edge of the frame
    - in one long take
    - ignoring the script
    - with a cry
    - upstaging everyone
    - after a pause for effect
    - all at once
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
    - attacks the whole line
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
    - plays a trick on the whole line
    - opens a violin case, which has no violin in it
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
    - tries to terrify the whole line
    - howls at the ranks
    - sends a cold fog along the line
    - lets the bats out
    - looms over them all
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
    - tries charm on the whole line
    - blows a kiss at the ranks
    - bursts into song
    - makes a devastating entrance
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
    - turns a gadget on the whole line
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
  gets_there:
    - and gets there
    - and is in time
    - and makes it
  falls_behind:
    - but does not get there
    - but is left with nothing
    - but is too late
  hit:
    - and {other} is hurt
    - and {other} feels it
    - and {other} reels
    - and {other} drops to one knee
    - and {other} staggers into the scenery
    - and {other} is badly shaken
    - and it knocks the next line clean out of {other}
    - and {other} will need more make-up
    - and {other} winces
    - and the scream is not acting
    - and {other} is the worse for it
    - and it takes something out of {other}
  miss:
    - but {other} is unhurt
    - but it comes to nothing
    - but does no harm
    - to no effect
    - but it is shrugged off
    - but {other} is not even ruffled
    - but {other} has seen this picture before
    - but {other} steps neatly out of shot
    - but only the scenery suffers
    - but it is wasted effort
    - but {other} just yawns
  prevails:
    - and gets the better of {other}
    - and {other} has no answer
    - and {other} gives way
    - and {other} has to give in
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
    - and it is a hard blow for {other}
  none_caught:
    - but hurts nobody
    - but the line holds
    - but nobody is any the worse
    - and not a hair is put out of place
    - but they have all seen it coming
    - to no effect at all
  no_harm:
    - Nothing comes of the next efforts of {who}.
    - There is more from {who}, and it hurts nobody.
    - It goes no better for {who}.
    - A lot of noise from {who} does no damage either.
    - Nobody is hurt by the efforts of {who} either.
    - The next tries, by {who}, fail as well.

  power:
    - "{who} has {power} to thank for that."
    - That is what {who} can do with {power}.
    - "{who} is famous for {power}, and now they know why."
    - "{who} owes that to a gift for {power}."
    - It helps that {who} has {power} on the résumé.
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
  guards:
    - There will be no more attacks from {who}, who can only defend.
    - From here on it is all defence for {who}.
    - It is time for {who} to stop attacking, and take cover.

  crossed:
    - "{who} move against each other at the same instant."
    - "{who} each have a plan for the other, and neither waits for a cue."
    - "{who} go for each other, both at once."
  race: ["{who} race.", "{who} are off, side by side.", "There is room for both {who}, if they are quick."]
  race_for:
    - "{who} race for {prize}. There is enough for both, if both are quick."
    - "{who} make a dash for {prize}, and either or both may succeed."
  contest: ["{who} want the same thing.", "{who} want the same thing, and there is only one.", "It is between {who} now."]
  contest_for:
    - "{who} both want {prize}."
    - Only one of {who} can have {prize}.
    - It is between {who}, with {prize} at stake.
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
    - "{who} is knocked out of the scene."
    - "{who} can take no more, and is knocked out."
    - Two stagehands carry {who} off, out cold.
    - "{who} goes down, and stays down."
    - "{who} is beaten, and crawls away to the dressing rooms."
    - "{who} takes one step, and collapses."
  out_by:
    - The last blow from {hitter} has knocked {who} out.
    - "{who} does not get over that last blow from {hitter}, and is carried off."
    - "{hitter} has done for {who}, who sinks out of frame."
    - Thanks to {hitter}, {who} is out of the fight.
    - "{who} takes one step, and collapses. That was the work of {hitter}."
  several_out:
    - The blows from both sides tell, and {who} are knocked out.
    - It has all been too much for {who}, who go down together.
    - When the smoke thins, those blows have left {who} on the floor.
    - The blows have added up. It takes every stretcher in the building to remove {who}.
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
    - A battle begins. Our heroes are {who}.
    - "Every lamp in the building comes on, and finds our heroes forming ranks: {who}."
    - "It has come to a battle. Our heroes take their marks: {who}."
  opposition:
    - "Against them: {other}. The side that is left standing will win."
    - "Out of the smoke, to meet them: {other}. The studio belongs to whichever side is left standing."
  next_round:
    - Another round begins.
    - Nobody calls cut.
    - A breath, no more, and it all begins again.
    - They go at it again.
    - Somewhere, an accountant weeps. The battle goes on.
    - The camera is reloaded.
    - Half the set is on fire by now, and it looks wonderful.
    - Nobody has had enough yet.
    - It is well past the hour for tea.
    - The extras have started taking bets.
  players_win:
    - "Our heroes have won the battle. Still standing: {who}."
    - "Our heroes have won. Still standing, and already thinking about billing: {who}."
    - The dust settles on {who}, and on nobody who wishes them harm. Our heroes have won.
  npcs_win:
    - Our heroes have lost the battle.
    - The battle is lost. Not one of our heroes is standing, and this will need a sequel.
    - Our heroes are all down, and the villains have the stage to themselves.
  called_off:
    - The battle ends with no winner.
    - Somebody finally yells cut, before either side has won.
    - The fight runs out of film, with no winner.
  stand_off:
    - That leaves {who} still standing, against {foes}.
    - It has come down to {who} against {foes}, and there it stays.
  the_cost:
    - "Put out of the fight on our side: {whom}."
    - Our side will have to go back and pick {whom} up off the floor.
