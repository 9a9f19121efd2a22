name: The Frontier Town
outside: EXT. THE FRONTIER TOWN OF PERJURY - DAY
titles:
  - The Good, the Bad and the Unverified
  - A Fistful of Aliases
  - Last Stage from Perjury
  - High Noon, or Thereabouts
  - Nobody Shot the Sheriff
  - This Town Is Big Enough for One
premises:
  - One street, one well and a sign on which the population is written in chalk.
  - The stagecoach drops its passengers and leaves at a gallop. The undertaker comes out to wave.
  - The silver has run out, and so has the sheriff. The next train is on Thursday.
places:
  - heading: INT. SALOON - DAY
    description: The doors swing, the piano stops, and the barman takes down the mirror.
  - heading: EXT. CORRAL - DAY
    description: The horses have seen this before, and are standing well back.
  - heading: INT. LIVERY BARN - DUSK
    description: Somebody has saddled one horse and hidden the other saddles.
  - heading: EXT. DEAD MULE CANYON - DAY
    description: Every accusation is made three times, counting the echoes.
  - heading: EXT. BOOT HILL CEMETERY - DUSK
    description: The gravedigger has been working ahead.
  - heading: INT. SILVER MINE - NIGHT
    description: The props creak. The canary left some time ago, with a suitcase.
  - heading: EXT. TOWN WELL - NOON
    description: The shadows are as short as the tempers.
  - heading: INT. THE WIDOW'S CABIN - NIGHT
    description: Five wedding portraits hang on the wall, with five different grooms.
  - heading: INT. THE RAILWAY COMPANY'S CARRIAGE - DAY
    description: Velvet, cigars, and a map on which the town does not appear.
  - heading: EXT. THE DAM - DUSK
    description: It holds back all the water in the county. Something beside it is fizzing.
  - heading: INT. CANTINA - NIGHT
    description: Every table is a corner table, by popular demand.
  - heading: INT. MISSION BELL TOWER - DAWN
    description: The bell has been shot so often that it whistles.
  - heading: EXT. BADLANDS - DAY
    description: The vultures are keeping up without effort.
  - heading: EXT. DRY GULCH - DAWN
    description: A hat blows past, with a hole in it. Everyone checks their own.
  - heading: EXT. JAILHOUSE - NIGHT
    description: It is the safest place in town, and there is a waiting list.
wordings:
  enter_businessman:
    - "{who}, a Businessman, has the only clean boots in town."
    - "{who}, a Businessman, knows where the railway is going, and has bought it."
  enter_detective:
    - "{who}, a Detective from back East, is comparing everyone with a sheaf of posters."
    - "{who} wears a Detective's star, with a dent in the middle."
  enter_killer:
    - "{who}, a Killer, has run out of room for notches."
    - "{who}, a Killer, gets a nod from the undertaker, as between partners."
  enter_thief:
    - "{who}, a Thief, rode in on the judge's horse."
    - "{who}, a Thief, stands under a poster, and thinks the reward insulting."
  enter_doctor:
    - "{who}, a Doctor, has one bottle for the patient and one for the Doctor."
    - "{who}, a Doctor, also does teeth and horses."
  enter_singer:
    - "{who}, a Singer, has been run out of better towns than this."
    - "{who}, a Singer, has more feathers than the vultures."
  earns:
    - pans the horse trough, and finds a speck
    - holds a stranger's horse for a nickel
    - sweeps the saloon floor for gold dust
    - sells a map of a mine, freshly aged
    - wins a dollar at horseshoes
    - digs the lead out of a wall, and sells it back
    - collects the bounty on a rat
    - sells a glass of water at whiskey prices
    - takes a dime to hold the undertaker's tape
    - rents out the only patch of shade
    - milks somebody's cow, and sells them the milk
  invests:
    - buys land where the railway might go
    - stakes a prospector to a mule
    - telegraphs an order for cattle
    - puts money into barbed wire
    - buys a half share in a rainmaker
  pitches:
    - uncorks a cure for everything
    - offers to sell the river
    - opens a bank on a barrel
    - auctions plots on Boot Hill, with a view
    - offers the same herd for the third time
  tunes_up:
    - wakes the piano player
    - asks everyone to hold their fire
  to_listeners:
    - to a row of lowered hats
    - while the coyotes take notes
    - to an audience that is armed
    - to the town and its horses
  goes_to_rob:
    - pulls up a bandanna to rob {target}
    - swings a lasso at {target}'s purse
    - goes prospecting in {target}'s saddlebags
    - invites {target} to reach for the sky, and leave the wallet
  attacks:
    - draws on {target}
    - leaves a rattlesnake in {target}'s boot
  stray_shot:
    - A weathervane spins, three streets away.
    - The undertaker puts the tape away again.
  death:
    - Six riders come for {target}, who has five bullets.
    - "{target} is handed a cigar, which turns out to have a fuse."
    - Two thousand cattle go through town, by way of {target}.
    - "{target} is given a fair trial, shortly after the hanging."
    - The noon train is on time for once, and {target} is tied to the track.
    - The front of the bank falls on {target}, who is not standing where the window is.
    - "{target} is asked to take ten paces. The mine shaft is at nine."
  hush:
    - Somebody goes out to the sign, and rubs out a number.
    - A tumbleweed goes by, as quietly as it can.
  debtors_end:
    - The town can always spare a rope for {who}.
    - "{who} is given a plot on Boot Hill, on credit."
  spare_papers:
    - the sheriff's old posters
    - the unclaimed mail
  happy_end:
    - "{lead} rides into the sunset, looking back rather often."
    - They offer {lead} the sheriff's star. {lead} asks about the next train.
  bad_end:
    - On Boot Hill there is a new board, with {lead} spelled wrong.
    - "{lead}'s horse waits outside the saloon until dark."
  reversal_end:
    - "{who} walks out to the sign, and chalks up a 1."
    - The town is big enough after all, {who} finds.
