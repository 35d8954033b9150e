"""Clocks that charge a seat for its own time alone.

Each worker notes the server's delays and sends them with its heartbeat, and deadlines are put off by them.
A move may be waiting in another worker, so a timeout is declared only when every worker has reported that
it has handled all moves up to the deadline.
"""
