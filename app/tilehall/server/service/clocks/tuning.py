"""The numbers behind the clocks' promises, which the API guide states."""

# A shorter delay is ordinary latency, and is not given back.
SLOW_MS = 250
# A longer one, or any failure, is an outage. Clients then get time to connect again.
OUTAGE_MS = 3000
RECONNECT_MS = 10_000
# Bounds for one turn, so that a server that often stumbles still has clocks.
MOST_RECONNECTS = 3
MOST_SLOW_MS = 10_000
# With this much CPU time in it, which is also this share of it, a slow spell was work and not a freeze.
BUSY_MS = 100
BUSY_SHARE = 0.25

# How often a worker reads the database's time, the other workers' reports and the next deadline.
POLL_MS = 200
# While clocks run a worker reports this often, so that if it is killed the others know about when.
BEAT_MS = 1000
# With a distant deadline it reports less often, so that a game of a move a day costs nothing.
BEATS_BEFORE_A_DEADLINE = 60
# How long a worker may owe a report before it counts as gone: one whose process exists, and any other.
FROZEN_PATIENCE_SECONDS = 60
SILENT_PATIENCE_SECONDS = 2
# A read waits this long for the workers to agree on a timeout. After that, one of them is held up.
AGREEMENT_SECONDS = 1.5

# A timer ticks this often, and shows by its lateness how long the event loop was blocked.
TICK_SECONDS = 0.01
# A request takes up to this many passes of the loop from its socket to the application.
PASSES = 3
