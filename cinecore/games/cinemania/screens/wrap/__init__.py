"""After the last Scene: ratings, ballots, Experience, and keeping what was made up."""
