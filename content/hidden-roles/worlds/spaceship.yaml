name: The Spaceship
outside: EXT. THE STARSHIP GOOD FAITH - NIGHT
titles:
  - Air for One
  - In Space, Everyone Can Hear You Lie
  - The Good Faith Is Not Responding
  - Life Support Optional
  - Some Crew May Vary
  - A Small Leak
premises:
  - A long grey ship, eleven years from anywhere. It has woken its passengers early, and will not say why.
  - Stars, silence, and a freighter with its distress light on. The light was switched on in advance.
  - The ship left with forty false names on its manifest. These are the ones that thawed.
places:
  - heading: INT. BRIDGE - NIGHT
    description: The captain's chair is empty, and still turning.
  - heading: INT. CREW MODULE - NIGHT
    description: Dinner is a grey cube. Everyone swaps cubes when the others are not looking.
  - heading: INT. COLD-SLEEP BAY - NIGHT
    description: Rows of frosted lids. One has been wiped from the inside.
  - heading: INT. HYDROPONICS - NIGHT
    description: The tomatoes are doing suspiciously well.
  - heading: INT. REACTOR - NIGHT
    description: It hums. Last week it hummed a lower note.
  - heading: INT. AIRLOCK - NIGHT
    description: There are two buttons, and somebody has swapped the labels.
  - heading: EXT. HULL - NIGHT
    description: Everyone is on a tether, and everyone has brought scissors.
  - heading: INT. SICKBAY - NIGHT
    description: The robot surgeon has laid its tools out hopefully.
  - heading: INT. ENGINEERING - NIGHT
    description: A part has been left over from the last repair. It is a large part.
  - heading: EXT. A PASSING MOON - NIGHT
    description: They land to stretch their legs. Nobody will stand at the back.
  - heading: INT. FLIGHT DECK - NIGHT
    description: The course has been changed four times, by four hands.
  - heading: INT. CARGO MODULE - NIGHT
    description: The crates say FARM TOOLS, and tick.
  - heading: INT. LABORATORY - NIGHT
    description: The jar is still here. What was in it is not.
  - heading: INT. BIODOME - DAY
    description: Birdsong, on a loop, with a cough in it.
  - heading: INT. ESCAPE POD BAY - NIGHT
    description: There is one seat. Everybody is being very polite about it.
wordings:
  enter_businessman:
    - "{who}, a Businessman, owns the air, and is watching everyone breathe."
    - "{who}, a Businessman, wears a tie over the spacesuit."
  enter_detective:
    - "{who}, a Detective, has brought a raincoat nine light years from rain."
    - "{who}, a Detective, has already questioned the computer, and made it cry."
  enter_killer:
    - "{who}, a Killer, is reading the airlock manual for pleasure."
    - "{who} is down on the manifest as Killer, Second Class."
  enter_thief:
    - "{who}, a Thief, is wearing a suit with another name on it."
    - "{who}, a Thief, is delighted by a place where nothing stays put."
  enter_doctor:
    - "{who}, a Doctor, is qualified in six species, and would like to try this one."
    - "{who}, a Doctor, points a scanner at everyone and sighs."
  enter_singer:
    - "{who}, a Singer, was very big on a planet that has since exploded."
    - "{who}, a Singer, floats in and waits for applause."
  earns:
    - catches a coin as it floats by
    - sells a spare breath of oxygen
    - thumps the food dispenser until it pays out
    - beats the computer at noughts and crosses, for money
    - claims overtime for eleven years asleep
    - sells the last real coffee bean
    - cleans a filter, and keeps what is in it
    - rents out the only porthole
    - names a star after somebody, for a fee
    - returns a robot for the deposit
    - sells a bolt that was probably not important
  invests:
    - buys a share in an asteroid
    - beams an order to a broker on Mars
    - goes long on oxygen
    - buys beach plots on a planet that is due a sea
    - invests in a comet, for the return
  pitches:
    - offers to sell the ship for scrap, at once
    - proposes a subscription for gravity
    - auctions the naming of the next planet
    - offers everyone a better class of air
    - sells tickets for the escape pod
  tunes_up:
    - takes over the intercom
    - asks the computer for a note
  to_listeners:
    - over the intercom
    - to the crew and several billion stars
    - on all frequencies
    - while the computer records it as a fault
  goes_to_rob:
    - turns off the gravity under {target}'s pockets
    - passes a magnet over {target}'s savings
    - sends a small robot after {target}'s money
    - floats past {target}'s locker with a screwdriver
  attacks:
    - points a ray gun at {target}, not set to stun
    - puts a knot in {target}'s air hose
  stray_shot:
    - Somewhere, a small hiss begins.
    - The computer logs it as a team-building exercise.
  death:
    - "{target} is shown the door. It is the outer one."
    - The teleporter sends {target} to several places.
    - The gravity under {target} is turned up to forty.
    - "{target}'s subscription to air is not renewed."
    - "{target} leaves in the escape pod, ahead of the pod."
    - Something drops out of a vent, and goes back in with {target}.
    - The computer is sorry, but it cannot find {target} on the list of the living, and corrects the error.
  hush:
    - The computer announces that there is now more air for everyone.
    - One green light on the crew board goes out.
  debtors_end:
    - "{who} is recycled."
    - The ship repossesses {who}'s air.
  spare_papers:
    - the files of those still frozen
    - the sealed manifest
  happy_end:
    - A blue planet fills the window. {lead} takes a deep breath, free of charge.
    - "{lead} sets a course for home, and sleeps with the lid locked."
  bad_end:
    - The ship flies on. In its log, {lead} is a rounding error.
    - Far astern, something that was {lead} catches the light, like a star.
  reversal_end:
    - "{who} sits down in the captain's chair. There is air for four hundred years."
    - Mission control asks how everyone is. {who} says that they are all fine.
