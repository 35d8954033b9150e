"""The rules of Blockers in words."""

from tilehall_engine.blockers.shapes import BlockersRules


def paragraphs(rules: BlockersRules, seats: int) -> dict[str, str]:
    if rules["two_colours"]:
        colours = "The first player has red and blue, and the second green and yellow."
        turn = "one tile of either of your colours"
        closing = "A colour that has played 24 is closed. Each of your colours forms its own groups. "
        prefix, naming = "blue-", ", with the tile's colour in front"
    else:
        in_play = ", ".join(["red", "green", "blue", "yellow", "purple"][:seats])
        colours = f"The {seats} players have a colour each, in the order of play: {in_play}."
        turn, closing, prefix, naming = "one tile from your hand", "", "", ""
    captures = (
        "Captures give no points."
        if rules["scoring"] == "uptown"
        else "So is each tile captured from the one opponent you captured most from."
    )
    return {
        "Aim": "Keep your tiles together, because the fewest points win. Tiles of one colour that touch "
        "along an edge form a group, and a lone tile is a group too.",
        "The board": "It has rows A to I, columns 1 to 9, and nine blocks of three by three cells. From left "
        "to right, the blocks are sun, moon and star in rows A to C; heart, spade and club in rows D to F; "
        "and diamond, square and triangle in rows G to I.",
        "Tiles": f"{colours} Each colour has 28 tiles: one for each row, column and block, and a joker, "
        "which shows a crown. Five of them are in a hand that only its player sees, and the rest in a pile.",
        "Your turn": f"Place {turn}, and draw another of its colour while the pile lasts. A letter goes "
        "anywhere in its row, a number in its column, a symbol in its block, and the joker anywhere at all. "
        "You cannot pass: only if nothing fits do you discard a tile instead.",
        "Capturing": "You may place on an opponent's tile and so capture it, unless taking it away would "
        "split its group. You can never place on a tile of your own.",
        "The end": f"The game is over when each colour has played 24 of its tiles. {closing}Each of your "
        f"groups is a point. {captures} The fewest points win. A tie goes to the fewest captures in all, and "
        "players who still tie share their place.",
        "Writing a move": f"Write the tile, then @, then the cell{naming}: {prefix}C@C5, {prefix}5@H5, "
        f"{prefix}star@B8 or {prefix}joker@A1. To discard, write discard:{prefix}C. Letter case and spaces "
        "do not matter.",
    }
