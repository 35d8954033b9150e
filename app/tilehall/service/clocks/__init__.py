"""Clocks that charge a seat for its own delay alone.

Each worker notes the delays that it causes, and *vouches* in the database for the time up to which it has
reported them all and has dealt with every move that reached it. A timeout is called only once every worker
has vouched past the deadline, and that deadline has been put off by every delay.
"""
