"""What an application that embeds Tilehall can use in routes of its own."""
