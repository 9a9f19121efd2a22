# The narrator reports what it was told, and adds nothing. The sentence for a try is in ../narration.yaml.
# {prize} is a thing or a quotation. {reason} and {doing} can be any phrase, so they stand only after a colon.
narration:
  elsewhere: INT. STUDIO 13 - LATER

  sweeps: attacks the whole line
  caught: and hurts {other}
  none_caught: and hurts nobody
  hurts: "{who} hurts {other}."
  no_harm: The next attacks, by {who}, fail too.
  defence: "{who} defends: {doing}."

  crossed: "{who} act at the same instant."
  race: "{who} race."
  race_for: "{who} race for {prize}."
  contest: "{who} want the same thing."
  contest_for: "{who} both want {prize}."
  wins: "{who} wins."
  stalemate: It is a stalemate.
  collateral: Something is damaged as {who} fails.

  out: "{who} is knocked out of the scene."
  several_out: "{who} are knocked out of the scene."
  back_up: "{who} is back up."
  drama_for: "{who} spends Drama: {reason}."
  death: "{who} is dead."
  comeback: "{who} is alive again."
  event: A battle begins, with {who} on one side.
  opposition: "On the other: {other}."

  # Only the log has these.
  agreed: It is agreed, with no roll.
  loses: "{who} loses."
  holds: "{who} holds on."
  guards: There is only defence from {who}.
  next_round: Another round begins.
  event_ends: The battle ends.
  night_ends: The night is over.
