"""A contest's results as plain files, for everybody to see."""
