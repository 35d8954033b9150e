/**
 * Takes a move's text apart: `star@B8`, `take@2,-1`, `discard:red-0`, `mark:row`.
 * @param {string} move
 * @returns {{kind: Api.LegalMove["kind"], tile: string | null, cell: string | null}}
 */
export function parseMove(move) {
  const [head, tail] = move.split(/[@:]/);
  if (head === "take") return { kind: head, tile: null, cell: tail };
  if (head === "mark") return { kind: head, tile: null, cell: null };
  if (head === "discard" || head === "exchange") return { kind: head, tile: tail, cell: null };
  return { kind: "place", tile: head, cell: tail };
}
