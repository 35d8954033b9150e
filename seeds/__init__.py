"""Game records that `tilehall seed` loads."""
