"""Games: the cache, the way of a change, bots' replies, and the commands of a table."""
