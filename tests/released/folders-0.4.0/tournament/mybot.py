from helper import INDEX


def choose(view):
    return view["legal_moves"][INDEX]
