# The narrator reports what it was told, and adds nothing. The sentence for a try is in ../narration.yaml.
# {obstacle} and {what} can be any phrase, so they stand only after a colon. {doing} follows "to" in the keys that end
# in _to, and in the others it is a quotation. Extras may be one or many, so they are never the subject of a verb.
narration:
  introduction: "{who}."
  entrance: Enter {who}.
  here_too: "{who} is here too."
  here_as_well: So is {who}.
  exit: "{who} leaves."
  extras_enter: Enter {who}.
  extras_exit: Exit {who}.
  elsewhere: "{who} is elsewhere."
  arrival: Enter {who}.
  cut_to_some: We are with {who}.
  meanwhile: Meanwhile, we are with {who}.

  goal_to: They need to {doing}.
  goal_quoted: "The goal: {doing}."
  goal_met_to: They have managed to {doing}.
  goal_met_quoted: "That is done: {doing}."
  goal_lost_to: Once more, they need to {doing}.
  goal_lost_quoted: "It is all to do again: {doing}."
  obstacle: "In the way: {obstacle}."
  clue: "A clue: {clue}."

  does_a_stunt: does a stunt
  sends_a_double: sends in a stunt double
  task_to: "{who} sets to work to {doing}."
  task_quoted: "{who} sets to work: {doing}."
  task_untold: "{who} sets to work."
  task_advances: "{who} makes progress."
  task_delayed: "{who} has a setback."
  task_done_to: "{who} has managed to {doing}."
  task_done_quoted: "That finishes the job: {doing}."
  task_done_untold: That finishes the job.
  catastrophe_to: "{who} has failed to {doing}."
  catastrophe_quoted: "{who} has failed at the job: {doing}."
  catastrophe_untold: That ruins the job.
  task_dropped: "{who} gives up."
  deadlock: Nothing is settled between {who} and {rival}.

  fight: A fight starts.
  fight_against: A fight starts, against {whom}.
  reinforcements: The fight spreads to {whom}.
  allies: They have {whom} on their side.
  turns_ally: They now have {who} on their side.
  turns_foe: They now have {who} against them.
  hits: "{who} hits {whom}."
  works_on: It works on {whom}.
  fails_on: It does not work on {whom}.
  and_hits: and hits
  and_misses: and misses
  downs_one: "{who} downs one of {whom}."
  and_downs_one: and downs one
  attack_helpless: "{who} hits {rival}, who is helpless."
  extras_routed: That is the last of {whom}.
  holds_off: "{who} holds off {attacker}."
  is_hit: "{who} is hit by {attacker}."
  one_of_them: one of {whom}
  parried_too: The next attacks, on {who}, miss too.
  extra_attacks_helpless: "{who}, who is helpless, is hit by {whom}."

  unconscious: "{who} is out cold."
  dying: "{who} is dying."
  dead: "{who} is dead."
  standing: "{who} is back up."
  rallies: "{who} is a little better."

  rewrite_retake: "{who} gets a retake."
  rewrite_extras: "{who} has some of {whom} written out."
  rewrite_ability: "{who} has a new talent: {what}."
  rewrite_scene: "{who} has a Scene cut."
  rewrite_other: "{who} has the script changed: {what}."

  # Only the log has these.
  contest: "{who} takes on {rival}."
  attack: "{who} attacks {rival}."
  tie: It is a tie.
  task_goes_on: The job goes on.
  soliloquy: "{who} has some last words."
  soliloquy_pleases: The last words please the Director.
  rewrite_contested: The Director contests {who}'s Rewrite.
  rewrite_refused: "{who} asks for a Rewrite, and is refused."
  rewrite_lost: "{who} loses the Rewrite."
  fight_ends: The fight ends.
  the_end: The Movie ends.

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
