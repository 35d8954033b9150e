"""What the server and the kit both use: standings and ratings, and the files that users bring and take."""
