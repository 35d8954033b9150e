"""Fair shares: who a client is, how much it may do at once, and whose turn it is on the event loop."""
