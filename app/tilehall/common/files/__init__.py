"""Files that users bring and take away: text, rosters and sheets."""
