# The wordings that the games share. A game's own narration.yaml may add to any of them.
narration:
  # A try is one sentence. {does} and {outcome} are other keys. {doing} follows "to", or else is a quotation.
  effort: "{who} {does}, {outcome}."
  effort_to: "{who} {does} to {doing}, {outcome}."
  effort_quoted: "{who} {does} ({doing}), {outcome}."
  tries: tries
  tries_quoted: "{who} tries {doing}, {outcome}."
  takes_on: takes on {whom}
  goes_for: attacks {whom}
  and_succeeds: and succeeds
  and_fails: and fails
  and_wins: and wins
  and_loses: and loses
  # With no aim, and after a player has said it in their own words.
  succeeds: "{who} succeeds."
  fails: "{who} fails."
  it_works: It works.
  it_fails: It fails.

  # What the narrator remembers. It points out one of these in a Scene at most.
  second_failure: "{who} has now failed at it twice."
  losing_streak: That is {who}'s third failure running.
  winning_streak: That is three in a row for {who}.
  last_chip_wins: It took {who}'s last chip.
  last_chip_lost: It cost {who}'s last chip.
  revenge: "{whom} struck {who} first."

  new_name: From here on, {old} goes by {who}.
