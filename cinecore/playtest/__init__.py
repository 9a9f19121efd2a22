"""Games between bots, and the processes that play them."""
