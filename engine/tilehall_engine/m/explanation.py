"""The rules of M in words."""

from tilehall_engine.m.notation import tiles_in_play
from tilehall_engine.m.shapes import MRules

TRIGGERS = {
    "either": "or if your tile shares two features with a tile right next to it in that line",
    "both": "and your tile also shares two features with any tile that it touches",
}


def paragraphs(rules: MRules, seats: int) -> dict[str, str]:
    if rules["passing"] == "exchange":
        passing = (
            "While the pile lasts you may exchange instead of placing: show a tile, put it under the pile, "
            "draw, and give a chip to the player before you. With no chip you may exchange only if nothing "
            "fits, and then for free. Only if nothing fits and the pile is empty do you discard a tile."
        )
        ending = f", or after {2 * seats} exchanges in a row"
        exchanging = " To exchange, write exchange:red-0."
    else:
        passing = "You cannot pass: only if nothing fits do you discard a tile instead, and then draw."
        ending = exchanging = ""
    direction = "in" if rules["take_order"] == "left" else "against"
    return {
        "Aim": "Collect tiles of two colours and leave the rest to the others. The most points win.",
        "Tiles": "A tile has three features: a colour (red, green, blue, yellow or brown), a value (10, 20, "
        "30 or 40) and a shape (circle, square, triangle or cross). There is one of each, and each colour "
        "also has two zeros, which have the value 0 and no shape to share. With "
        f"{seats} players, {tiles_in_play(seats)} of the 90 tiles take part. Five start the layout on the "
        "table. Everybody has six chips and a hidden hand of four tiles, and the rest form the pile.",
        "Your turn": "Place a tile on a free cell that touches the layout along an edge. It must share a "
        "feature with every tile that it touches, and the layout may never be more than six cells wide or "
        "high. Then draw, while the pile lasts.",
        "Passing": passing,
        "Chips": "For each tile that yours touches beyond the first, you take a chip from the player before "
        "you. What that player lacks comes from the one before them, and so on. What nobody has goes unpaid.",
        "Scoring a line": "Your tile lies in an unbroken row and an unbroken column. Each of them scores if "
        f"it has five or more tiles, {TRIGGERS[rules['trigger']]}. The tiles of a scoring line are marked, "
        "yours too. If both lines score, you choose the one to mark.",
        "Taking": f"Starting with you and going {direction} the order of play, each player must take one "
        "marked tile, round and round. A tile cannot be taken if the layout would fall apart without it, or "
        "if it is the last on the table. When none can be taken, the player after you has the next turn.",
        "The end": f"The game is over when all hands are played out and the last taking is done{ending}. Add "
        "up the values of your taken tiles for each colour. Your two highest colours count plus and all "
        "others minus, and each chip is worth 10. The most points win, and players who tie share a place.",
        "Writing a move": "A cell is x,y, where x grows to the right and y downwards, and both can be "
        "negative. To place, write the tile, then @, then the cell: red-30-cross@2,-1 or blue-0@3,2. To "
        "choose a line, write mark:row or mark:column. To take a tile, write take@2,-1. To discard, write "
        f"discard:red-30-cross.{exchanging} Letter case and spaces do not matter.",
    }
