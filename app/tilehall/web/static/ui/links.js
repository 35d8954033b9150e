// The client's addresses. They name a game and never hold a token, so any of them is safe to share.

export const links = {
  lobby: "#/",
  /** @param {string} id */
  table: (id) => `#/games/${id}`,
  /** @param {string} id */
  invitation: (id) => `#/games/${id}/join`,
  /** @param {string} id */
  replay: (id, ply = 0) => `#/games/${id}/replay/${ply}`,
};

/**
 * Null for the lobby.
 * @param {string} hash
 */
export function parseLink(hash) {
  const match = /^#\/games\/([\w-]+)(?:\/(join|replay)(?:\/(\d+))?)?/.exec(hash);
  return match && { id: match[1], view: match[2] ?? "table", ply: Number(match[3] ?? 0) };
}
