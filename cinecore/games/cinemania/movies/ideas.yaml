# What "Suggest" offers on set, by the kind of Movie. A complication ends with its difficulty.
ideas:
  any:
    names: [Mrs. Pargeter, Tobias Finch, Odile Marsh, Captain Okoro, Young Wilkes, Madame Sorel, Professor Anand,
      Ines Calloway, Mr. Lindqvist, Sister Agnes, Rafael Quint, The Stranger]
    extras: [Onlookers, Porters, Guards, Hired hands, Reporters, Angry locals, Wedding guests, Officials]
    scenes: [INT. BACK ROOM - NIGHT, EXT. ROOFTOP - DUSK, EXT. MARKET - DAY, INT. CELLAR - NIGHT, EXT. BRIDGE - DAWN,
      INT. TRAIN - NIGHT, EXT. FOREST - DUSK, INT. LIBRARY - DAY]
    complications:
      - The lights go out (5)
      - Somebody knows one of them (6)
      - It is locked from the other side (6)
      - They were followed (7)
      - The weather turns (5)
      - A child has seen everything (4)
      - The floor will take one more step (7)
      - An old debt falls due (6)
      - It has been moved (5)
      - They have five minutes, not fifty (8)
  western:
    names: [Judge Amos Pike, Widow Tolliver, Three-Finger Lyle, Consuelo Reyes, Parson Gault, Dutch Henny,
      Miss Adeline Sharpe, Cody Two Rivers, Mule Jackson, Sheriff Wen]
    extras: [Rustlers, The posse, Railroad men, Prospectors, Card sharps, Homesteaders]
    scenes: [EXT. CANYON - NOON, INT. JAIL - NIGHT, EXT. RAILROAD STATION - DAY, INT. SILVER MINE - DAY,
      EXT. CAMPFIRE - NIGHT, INT. SALOON - NIGHT]
    complications:
      - The horses bolt (6)
      - A rattler in the bedroll (5)
      - One of them is on a poster (7)
      - The well is dry (6)
      - Dust on the horizon, and coming (7)
      - The dynamite is sweating (8)
      - The train is early (7)
      - Only one bullet left (6)
  space:
    names: [Commander Ilse Varga, Unit Nineteen, Ambassador Oolu, Dr. Kenji Thorne, Purser Mbeki, The Cartographer,
      Ensign Pell, Zhara of the Ninth Moon, Mother, Old Halley]
    extras: [Security drones, Salvagers, Colonists, Customs officers, Stowaways, Things in the vents]
    scenes: [INT. AIRLOCK - NIGHT, EXT. ALIEN PLANET - DUSK, INT. ENGINE ROOM - NIGHT, INT. STARSHIP BRIDGE - NIGHT,
      EXT. MOON - NIGHT, INT. LABORATORY - NIGHT]
    complications:
      - The gravity fails (6)
      - The computer would rather not (7)
      - A slow leak, somewhere (5)
      - One life sign too many (7)
      - The translator is being tactful (5)
      - The orbit is decaying (8)
      - Quarantine is declared (6)
      - The spare part is the wrong size (4)
  horror:
    names: [Reverend Crake, Miss Lavinia Thorn, The Caretaker, Dr. Osric Vane, Little Edith, Mrs. Harrow,
      Constable Budge, The Late Mr. Ashby, Nurse Kowalska, Old Ezra]
    extras: [Villagers, Mourners, The drowned, Crows, Sleepwalkers, The congregation]
    scenes: [EXT. GRAVEYARD - NIGHT, INT. ATTIC - NIGHT, INT. CRYPT - NIGHT, EXT. MARSH - DUSK, INT. CHAPEL - DAWN,
      INT. NURSERY - NIGHT]
    complications:
      - The candle is nearly out (5)
      - That door was not there before (6)
      - One of them casts no shadow (8)
      - The dog will not go in (4)
      - Something answers the knock (7)
      - The road leads back here (7)
      - The telephone rings, unplugged (5)
      - The grave is empty (6)
  sea:
    names: [Bosun Tarr, Mad Meg Rackham, Governor Delacroix, Salt Peter, Lieutenant Ames, Isabela da Costa,
      One-Eyed Noon, The Harbourmaster, Cookie Lau, Mr. Midshipman Fry]
    extras: [Mutineers, Marines, The press gang, Smugglers, Castaways, Dockhands]
    scenes: [EXT. SHIP'S DECK - DAWN, EXT. HARBOUR - NIGHT, EXT. BEACH - NOON, INT. SEA CAVE - DUSK,
      INT. TAVERN - NIGHT, EXT. LIGHTHOUSE - NIGHT]
    complications:
      - The wind drops (5)
      - A sail, flying no colours (7)
      - The powder is wet (6)
      - The tide is turning (6)
      - The chart is a forgery (7)
      - The parrot knows too much (4)
      - Six feet of water in the hold (8)
      - The crew want a vote (6)
  fantasy:
    names: [Sir Aldous the Unready, Mother Thistle, Prince Corvin, The Ferryman, Brannoch Ironhand, Lady Ysolde,
      Wick the Apprentice, The Queen's Almoner, Grandmother Toad, Ashka of the Hills]
    extras: [Goblins, The city watch, Pilgrims, Wolves, Courtiers, Skeletons]
    scenes: [INT. THRONE ROOM - DAY, EXT. FOREST - DUSK, INT. DUNGEON - NIGHT, EXT. CASTLE - DAWN, INT. TAVERN - NIGHT,
      EXT. MOUNTAIN PASS - DAY]
    complications:
      - The bridge wants a riddle answered (6)
      - The spell wears off at dusk (7)
      - The prophecy has a second verse (6)
      - It is not a statue (7)
      - The sword has opinions (5)
      - An oath forbids it (8)
      - The path moves (5)
      - The dragon is a light sleeper (9)
  comedy:
    names: [Aunt Hortense, Nigel from Accounts, The Dowager Lady Plumb, Chef Anatole, Inspector Fumble, Bunty Okafor,
      The Other Kevin, Signora Bellini, Major Tuppence, Dolores Del Mar]
    extras: [A brass band, Waiters, A coach party, Bridesmaids, Health inspectors, Geese]
    scenes: [INT. KITCHEN - NIGHT, INT. BALLROOM - NIGHT, INT. HOTEL CORRIDOR - NIGHT, EXT. GARDEN - DAY,
      INT. THEATRE - NIGHT, INT. OFFICE - DAY]
    complications:
      - Two suitcases, exactly alike (5)
      - Somebody's mother arrives (7)
      - They are taken for the band (6)
      - The moustache is coming off (5)
      - The real one turns up (8)
      - It is a surprise party (6)
      - The microphone was on (7)
      - There is a goat (4)
  crime:
    names: [Lieutenant Doyle, Velma Stroud, Eddie the Ear, Madame Zhou, Councilman Pratt, Nico Valenti,
      The Bookkeeper, Ruby Castellano, Sergeant Adeyemi, Mr. Quiet]
    extras: [Heavies, Patrolmen, Night watchmen, Newspapermen, Gamblers, Men in grey hats]
    scenes: [EXT. ALLEY - NIGHT, INT. NIGHTCLUB - NIGHT, INT. BANK VAULT - NIGHT, EXT. DOCKS - NIGHT,
      INT. POLICE STATION - DAY, INT. WAREHOUSE - DUSK]
    complications:
      - The combination was changed (7)
      - The witness has left town (6)
      - Somebody is wearing a wire (8)
      - The getaway car is being towed (5)
      - Another crew got here first (7)
      - The body is not where they left it (6)
      - The guard is somebody's cousin (4)
      - The money is marked (6)
