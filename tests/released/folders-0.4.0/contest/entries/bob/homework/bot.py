def choose(view):
    assert view["ply"] < 4, "out of ideas"
    return view["legal_moves"][-1]
