name: Seaside
setting: [on a beach, in a lighthouse]
props:
  - [a boat, a raft]   # alternatives
