# These wordings suit any world, and each file in worlds/ adds its own. The first of each key is the plainest, and is
# the one that "bare facts" uses. A placeholder is one of the event's words, or else another key, which gives part of a
# sentence. A hidden ID is called a trade, and the price of a lost challenge is a fine.
narration:
  # The world fills these in, from its titles, premises, outside and places.
  world_title: []
  world_premise: []
  outside: []
  first_place: []
  place: []

  title: "{world_title}"
  opening: "{outside}\n{premise}"
  premise: "{world_premise}"
  gathering: "{first_place}{lobby}"
  scene: "{place}"  # a heading, and under it a description

  lobby:
    - Everyone who is coming has come.
    - Nobody has been introduced, and nobody trusts anybody.
    - The company sizes itself up.
  enter_businessman:
    - "{who} arrives, a Businessman by trade."
    - "{who}, a Businessman by the cut of the coat, is pricing the furniture."
  enter_detective:
    - "{who} arrives, a Detective by trade."
    - "{who}, a Detective, has already counted the exits."
  enter_killer:
    - "{who} arrives, a Killer by trade."
    - "{who}, a Killer, keeps both gloves on indoors."
  enter_thief:
    - "{who} arrives, a Thief by trade."
    - "{who}, a known Thief, is wearing somebody else's ring."
  enter_doctor:
    - "{who} arrives, a Doctor by trade."
    - "{who}, a Doctor, looks everyone over as if for later."
  enter_singer:
    - "{who} arrives, a Singer by trade."
    - "{who}, a Singer, pauses in the doorway until noticed."
  lead:
    - "{lead} is the Leading Actor."
    - The light finds {lead} and stays there. This is our Leading Actor, and somebody here wants the part cut.
    - Every eye follows {lead}, the Leading Actor, and not all of them kindly.
    - This is the Leading Actor's story, if {lead} can live to the end of it.
  sides:
    - Villains need the Leading Actor, {lead}, dead. The Reversal needs everybody dead. Supporting Actors need {lead} alive.
  terms:
    - Each has a secret trade too, and may claim any. When a claim is challenged, whoever is wrong pays a fine, or dies.
  deadly_terms:
    - Each has a secret trade too, and may claim any. A liar who is challenged is fined, and to challenge the truth is death.

  # Small change
  income_pays:
    - "{who} {earns}."
  earns:
    - earns a little money
    - does a small honest job, and hopes that nobody saw
    - puts a foot on a rolling coin
    - takes an empty bottle back for the deposit
    - finds money in the lining of an old coat
    - charges a stranger for directions
    - complains about the soup, and gets a refund
    - takes the coin from under a short table leg
    - is paid to forget a face
    - wins a very small bet
    - gets a penny for a spare button
    - collects on a loan that everyone else had forgotten
    - is tipped by mistake, and lets it pass
  small_change:  # for one person or several, in a quiet stretch
    - "{pittance} for {who}."
    - Then {pittance} for {who}.
    - For {who}, {pittance}.
  pittance:
    - a little money
    - small change
    - pocket money
    - a coin or two
    - an honest penny
    - loose silver

  # Investing
  stock:
    - "{who} {invests}."
  stock_and_profit: "{who} {invests}, and {profits}."
  invests:
    - makes an investment
    - buys into a mine that may well exist
    - puts a little into shipping
    - bets on the price of salt
    - invests in an inventor with no eyebrows
    - buys shares in an undertaker
    - invests heavily in rope
    - speculates in next year's turnips
    - sinks some savings into a scheme
    - buys low in the hope of selling high
    - takes a stake in a maker of locks
  stock_pays:
    - "{who} {profits}."
  profits:
    - makes money
    - pockets the difference
    - comes away richer
    - tries not to jingle
    - does nicely
    - is in the money
  block_stock:
    - "{who} {claims}, and {objects}."
  objects:
    - objects
    - moves to block it
    - threatens to stop it
    - tries to quash it
  blocked_stock:
    - "{blocker} {spoils}."
    - "{blocker} stops {target}'s investment."
  known_to_be:
    - "{who} the {identity}"
  spoils:
    - blocks the investment
    - has trading suspended
    - has already bought the broker
    - starts a ruinous rumour
    - has the market closed early
    - buries the deal in paperwork
    - calls in a favour to sink it

  # Claims
  claims:
    - claims to be a {identity}
    - professes to be a {identity}
    - swears to being a {identity}
    - mentions being a {identity}
  claims_again:
    - claims {identity} again
    - still claims to be a {identity}
  business:
    - "{who} {claims}, and {pitches}."
  pitches:
    - proposes a deal
    - produces a contract
    - starts talking mergers
    - names a figure
    - presents a bill for advice that nobody wanted
    - offers to sell something that is bolted down
    - calls in some rent
    - invites offers for the furniture
    - floats a company on the spot
    - offers everyone insurance against everyone else
    - puts a price on the view
  business_pays:
    - It pays.
    - Somebody signs.
    - The ink dries.
    - Hands are shaken.
    - "{who} {profits}."
  sing:
    - "{who} {claims}, and {tunes_up}."
  tunes_up:
    - offers a song
    - asks for quiet
    - sets a hat on the floor
    - can be persuaded to perform
    - threatens a number
    - nods to a band that is not there
    - waits to be begged for a song
    - looks about for a stage
    - names a fee for one song
    - offers to prove it at length
    - takes a deep, warning breath
  song_paid:
    - "{who} sings, and {is_paid}."
    - "{who} is paid for singing {to_listeners}."
  to_listeners:
    - to the others
    - to a row of suspects
    - while the plotting waits
    - to friend and foe alike
    - for an audience with other things on its mind
    - during a short truce
    - to people who dare not turn their backs
    - for the hardest house in the business
    - to a captive audience
  is_paid:
    - is paid
    - is showered with coins
    - takes a collection
    - clears a tidy sum
    - passes the hat
  song:
    - "{who} sings."
    - "{who} starts singing."
  song_named:
    - "{who} sings “{song}”."
    - It is “{song}”, as only {who} would dare.
    - "{who} launches into “{song}”."
    - The plotting stops while {who} sings “{song}”.
  applause:
    - "{who} {is_paid}."
  dries:
    - It is too short, and earns nothing.
    - It ends early, and the hat stays empty.
    - It is over too soon to be paid for.
    - Nobody pays for half a song.

  # Robbery
  steal:
    - "{who} {claims}, and {goes_to_rob}."
  goes_to_rob:
    - tries to rob {target}
    - drifts towards {target}'s purse
    - bumps into {target}, pocket first
    - offers to look after {target}'s money
    - makes a grab for {target}'s savings
    - admires {target}'s pocket from the inside
    - reaches for {target}'s purse
  stolen:
    - "{who} {gets_loot}."
    - "{target} is the poorer."
    - "{target} feels lighter."
    - "{target} notices too late."
  gets_loot:
    - takes the money
    - strolls off with the money
    - palms the coins
    - has the cash
    - makes off with the takings
  nothing_to_steal:
    - "{target} has nothing to take."
    - "{who} comes away with lint."
    - All that {who} finds is a hole.
  block_steal:
    - "{who} {claims}, to stop it."
    - To stop {target}, {who} {claims}.
  blocked_steal:
    - "{blocker} stops {target}'s theft."
    - "{blocker} catches {target} by the wrist."
    - "{blocker} keeps a mousetrap in that pocket."
    - "{blocker} invented that trick."
    - "{who} is not to be robbed."

  # Murder
  kill:
    - "{who} {claims}, and {attacks}, {if_guessed}."
  attacks:
    - tries to kill {target}
    - takes aim at {target}
    - pours {target} a poisoned drink
    - comes at {target} out of the dark
    - lays a deadly trap for {target}
  if_guessed:
    - guessing at a secret {guess}
    - by a method fatal only to a {guess}
    - betting on a secret {guess}
  hit:
    - "{target} really is a {guess}, and is struck down."
    - The guess is right. {target}, a {guess} after all, drops without a sound.
    - "{target} starts to deny being a {guess}, and does not live to finish."
    - It is a perfect guess. A {guess}'s papers spill from the coat as {target} falls.
  miss:
    - "{target} is no {guess}, and is unharmed."
    - "{target}, not being a {guess}, fails to die."
    - Wrong trade. {target} is merely offended.
    - "{who} has been misinformed, and {target} lives."
  stray_shot:
    - The only casualty is a jug.
    - Conversation is a little strained after that.
  block_kill:
    - "{who} {claims}, to stop it."
    - "{who} {claims}, and says that {target} was expected."
  blocked_kill:
    - "{blocker} stops {target}'s attack."
    - "{blocker} disarms {target}. That will not work twice."
    - "{blocker} saw it coming. Next time, {who} will not."
  smite:
    - "{who} {pays_fortune} to have {target} killed. {death}"
  pays_fortune:
    - pays a fortune
    - hands over a life's savings
    - counts out a heap of coins
    - spends a fortune in one nod
    - empties a very large purse
  death:
    - "{target} is struck down."
    - Two large people come for {target}, and are brief.
    - The floor is removed from under {target}.
    - Something heavy, which has hung safely for years, meets {target}.
  hush:
    - For a moment, nobody breathes.
    - Everyone else takes one step back.
    - Somebody's cup goes on rattling in its saucer.

  # Detection and medicine
  peek:
    - "{who} {claims}, and pays to look through {spare_papers}."
  spare_papers:
    - the spare papers
    - the lost property
  peek_done:
    - "{who} sees them, and tells nobody."
    - "{who} reads both, and gives nothing away."
    - Whatever is in there, {who} puts it back carefully.
    - "{who} has a good look, and says “Hm”."
  investigate:
    - "{who} {claims}, and pays to learn whose side {target} is on."
    - "{who} {claims}, and spends a fortune to find out {target}'s true side."
    - "{who}, who {claims}, pays dearly for the file on {target}'s loyalties."
  investigate_done:
    - Now {who} knows {target}'s side, and nobody else is told.
    - "{who} learns the truth, and looks at {target} for a long time."
    - "{who} finds out, and comes back with no expression at all."
    - It takes {who} a minute to learn what {target} came here for.
    - "{who} reads the answer twice, and eats it."
  revive:
    - "{who} {claims}, and tries to bring {target} back to life."
    - "{who} {claims}, and pulls the sheet off {target} to attempt a resurrection."
    - "{who} {claims}, and says that {target} is not as dead as all that."
  revived:
    - "{target} comes back to life."
    - "{target} sits up, alive, and asks what has been missed."
    - A cough, a gasp, and {target} is back among the living.
    - "{target} opens one eye, and owes {who} a life."
  too_late:
    - That death puts an end to what {who} had planned.
    - After that death, what {who} had in mind no longer matters.

  # Challenges
  challenge:
    - "{who} {demands}."
    - "{who} {doubts}."
    - "{who} challenges {target}."
    - A {identity}? {who} {demands}.
  doubts:
    - doubts it
    - smells a rat
    - is not convinced
    - begs to differ
    - has heard better from a parrot
    - was not born yesterday
  demands:
    - demands proof
    - asks for papers
    - would like it in writing
    - wants credentials
    - asks for references
    - wants to see a licence
  shows:
    - "{who} {proves}."
    - "{who} really is a {identity}."
  proves:
    - shows proof
    - proves it
    - has a certificate
    - produces framed proof
    - has the papers ready
  wrong:
    - "{challenger} {pays_fine}."
  pays_fine:
    - pays a fine
    - is fined
    - pays up
    - pays the forfeit
    - counts out the fine
  owes_fine:
    - owes a fine
    - is asked for the fine
  concedes:
    - "{who} {has_no_proof}."
    - "{who}, the supposed {identity}, {has_no_proof}."
  concedes_and_pays: "{who} {has_no_proof}, and {pays_fine}."
  has_no_proof:
    - shows no proof
    - backs down
    - produces nothing
    - withdraws the claim
  fails_to_come_back:
    - There is no recovery.
    - There will be no miracle.
    - This time the eyes stay shut.
    - The sheet goes back on.
  card_replaced:  # only in the log
    - "{who} takes a new hidden ID."

  # Out, and back
  cannot_pay:
    - "{who} has no money for the fine, and is struck down for it."
    - "{who} has not a coin to pay with, and the penalty for that is death. {debtors_end}"
    - "{who} turns out two empty pockets, and so must pay with a life. {debtors_end}"
  debtors_end:
    - There is no credit here.
    - The lights go out on {who}.
  fatal_doubt:
    - "{who} challenged the truth, and is struck down for it."
    - Here, a false accusation is the last thing that anyone says. {who} goes down.
    - "{who} staked a life on that challenge, and it is collected."
    - Being wrong is fatal here, as {who} briefly learns.
  comeback:
    - "{who}, dying, {claims}, and tries for a cure."
    - From the floor, {who} {claims}, and declines to die.
    - A hand twitches. {who} {claims}, and asks for a second opinion.
    - Not so fast. With a last breath, {who} {claims}, and calls for a needle.
    - "{who}, not quite dead, {claims}, and prescribes getting up."
  back:
    - "{who} survives, as a Doctor can, but only once."
    - "{who} gets up, with a Doctor's own needle still in one arm. There is no second dose."
    - "{who} sits up, takes a pulse as Doctors do, and is satisfied with it. That works only once."
    - "{who} swallows what is left in a Doctor's last bottle, and lives."
    - It is a marvel of the Doctor's art, and not to be repeated. {who} lives.
    - "{who}, as the Doctor in the case, refuses to sign the death certificate, and is alive again."
  leaves:
    - "{who} leaves, and is out of the story."
    - A door bangs. {who} has had enough, and is gone for good.
  left_as:
    - "{who} was {role}."
    - It comes out that {who} was {role}.
  is_out:  # only in the log
    - "{who} is out."
  was_supporting:
    - "{who} is dead, and was {role}, on the star's side."
    - "{who} is dead. Next to the heart is a signed portrait of the star: this was {role}."
    - "{who} is dead, and only now do they see it: {role}, loyal to the last."
  was_villain:
    - "{who} is dead, and was {role}."
    - "{who} dies as {who} lived: {role}."
    - "{who} is dead, and turns out to have been {role} all along."
    - "{who} is dead, and the mask slips: {role}."
    - The late {who}'s luggage holds rope, poison and a marked floor plan, as befits {role}.
    - Even dead, {who} sneers like {role}, and was one.
  was_reversal:
    - "{who} is dead, and was {role}, who meant to outlive them all."
    - "{who} is dead, with a last act written and never played. This was {role}, everybody's enemy."
    - On the body they find a list with every name crossed out but {who}'s own. This was {role}.
  was_unknown:
    - "{who} is dead, and nobody is told on which side."
    - "{who} is dead. Friend or enemy, nobody can say."
    - Whatever {who} came here for, the secret dies too.
    - They carry {who}'s body away, none the wiser.
  stays_dead:
    - "{who} is dead."
    - "{who} does not get up."
    - They wait, but {who} is dead, unless a Doctor can be paid.
  goes_on:
    - No Villain is left to win by it, so the story goes on without {who}.
    - The story goes on without {who}, since no Villain is left to win by it.

  # Endings. A verdict says who wins and why, and the key after it is the closing picture.
  happy_verdict:
    - Every enemy is gone, so {lead} wins, and so does any Supporting Actor.
    - That was the last of {lead}'s enemies. The Leading Actor has won, and shares it with every Supporting Actor.
  bad_verdict:
    - "{lead}, the Leading Actor, is gone. That is all that the Villains needed, and they win."
    - The story has lost its star. With {lead} gone, the Villains have what they came for, and win.
  reversal_verdict:
    - "{who} is the Reversal and the last one left, and so wins alone."
    - Only {who} is left, which is just what {who}, the Reversal, needed to win.
  lead_avenged:
    - The last of {lead}'s enemies is gone and only friends are left, so the Leading Actor's side wins.
    - Only {lead}'s friends are left standing. With no enemy to stop them, they win it for the Leading Actor.
  survivors:
    - That leaves {who} alive.
    - "Still alive at the end: {who}."
  sides_untold:
    - None of them says which side they were on.
    - Not one of them owns up to a side.
  happy_end:
    - "{lead} opens the curtains, and there is nobody behind them."
    - "{lead} sleeps soundly, for the first time in a while."
  bad_end:
    - Somewhere, a cork pops for {lead}.
    - Somebody is already trying on {lead}'s coat.
  reversal_end:
    - "{who} steps over {lead}, and turns to the camera. It was this story all along."
    - "{who} takes {lead}'s name off the poster."
  the_end: "THE END\n{result}"
  happy_credit:
    - A Happy end. The Leading Actor's side wins.
    - A Happy end, for the Leading Actor and any friends.
  bad_credit:
    - A Bad end. Villainy wins.
    - A Bad end. The night belongs to villainy.
  reversal_credit:
    - A Reversal end. The Reversal wins alone.
    - A Reversal end. The last one standing takes it all.

  # What the narrator remembers, besides what is in ../narration.yaml.
  revenge: ["{who} had not forgotten.", "That pays {whom} back.", "{whom} started it."]
  a_third_story: ["That is {who}'s third trade.", "{who} has had a remarkable career."]
  caught_again: ["It is not the first time.", "{who} is getting a reputation."]
  nemesis: ["{whom} has caught {who} before.", "{whom} can read {who} like a menu."]
  tables_turned: ["Last time it was {who} who caught {whom}."]
  wrong_again: ["{whom} has been wrong before.", "One day {whom} will learn to trust somebody."]

  # Only the Director's Cut has what follows.
  is_leading:
    - "{who} has one secret."
    - Even a star keeps something back.
  is_supporting:
    - Secretly, {who} is {role}, on {lead}'s side.
    - "What nobody knows: {who} is {role}, here to keep {lead} alive."
    - "{who} is {role}, and would die for {lead}, given notice."
  is_villain:
    - Secretly, {who} is {role}, and has come for {lead}.
    - Behind the smile, {who} is {role}.
    - We see what the others do not. {who} is {role}.
  is_reversal:
    - Secretly, {who} is {role}, and means to leave here alone.
    - "{who} is {role}: everybody's friend, until there is nobody left."
  holds:
    - "The secret trade: {identity}."
    - Sewn into the coat are the papers of a {identity}.
    - The second set of papers says {identity}.
    - Under the disguise, a {identity}.
    - In a locked case lie the tools of a {identity}.
    - On the quiet, a {identity} as well.
    - The other calling card reads {identity}.
  new_id:
    - Secretly, {who} becomes a {identity}.
    - "{who} retrains as a {identity}."
  same_id:
    - Secretly, {who} is a {identity} again.
  lie:
    - "A lie: {who} is a {truth}."
    - "It is a lie: {who} is a {truth}, and no {identity}."
  lie_again: ["Another lie from {who}.", "{who} is lying again."]
  lie_caught:
    - "It was a lie: {who} is a {truth}."
    - A lie too far for {who}, a {truth} and no {identity}.
  truth_conceded:
    - "And yet it was true: {who} is a {identity}."
  handed_over: From here on, a bot plays for {who}.
  takes_back: The bot stops playing for {who}.
  truth_doubted: It was true.  # only in the log
  own_side:
    - "{who} and {target} are on the same side."
    - The pity of it is that {target} is on {who}'s own side.
    - "{who} has just done the enemy a favour: {target} is an ally."
    - With friends like {who}, and {who} is one, {target} needs no enemies.
  sees_deck:
    - "What {who} sees: a {first} on top, and a {second} beneath."
    - "We read them with {who}: {first}, then {second}."
  sees_role:
    - "What {who} now knows: {target} is {role}."
    - "We see it as {who} does, in black and white: {target} is {role}."
    - The answer, for {who} and for us, is that {target} is {role}.
