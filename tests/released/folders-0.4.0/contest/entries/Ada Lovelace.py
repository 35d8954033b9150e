def choose(view):
    print("thinking")
    return view["legal_moves"][0]
