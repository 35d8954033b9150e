// The client's addresses. None holds a token or a key, so any of them is safe to share.

export const links = {
  lobby: "#/",
  account: "#/account",
  /** The account's page, which leads back to the page in view. */
  signIn: () => (addressParts()[0] === "account" ? location.hash : `#/account/${addressParts().join("/")}`),
  tournaments: "#/tournaments",
  /** @param {string} id */
  table: (id) => `#/games/${id}`,
  /** @param {string} id */
  invitation: (id) => `#/games/${id}/join`,
  /** @param {string} id */
  replay: (id, ply = 0) => `#/games/${id}/replay/${ply}`,
  /** @type {(game: string, seats: number) => string} */
  leaderboard: (game, seats) => `#/leaderboard/${game}/${seats}`,
  /** @type {(game: string, seats: number) => string} */
  rated: (game, seats) => `#/rated/${game}/${seats}`,
  /** @param {string} name */
  player: (name) => `#/players/${name}`,
  /** @param {string} id */
  tournament: (id) => `#/tournaments/${id}`,
};

/** The parts of the address in view, without what a chat program may have stuck to its end. */
export const addressParts = () => (/^#\/([\w/.-]*[\w-])/.exec(location.hash)?.[1] ?? "").split("/");
