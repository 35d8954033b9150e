declare namespace Table {
  /** A move that has been made, taken apart. Tiles are named with their colour: `red-star`. */
  interface Entry extends Api.PlayedMove {
    kind: Api.LegalMove["kind"];
    cell: string | null;
    /** The tile that left the mover's hand. */
    played: string | null;
    /** The tile that left the board. */
    removed: string | null;
  }

  /** The square of cells that is in view. One cell is 100 units, and cell x,y is centred on 100x,100y. */
  interface Layout {
    left: number;
    top: number;
    size: number;
    columnName(x: number): string;
    rowName(y: number): string;
    cellName(x: number, y: number): string;
    /** An empty cell's picture, and what a screen reader should know of the cell besides its name. */
    ground(x: number, y: number): { art: Ui.Content; label?: string };
    /** What lies between the ground and the tiles. */
    underlay(lines: Api.Line[]): Ui.Content;
    tiles: Map<string, string>;
  }

  /** How a game looks and reads. A skin draws what the server sends, and decides nothing. */
  interface Skin<Game extends Api.Game = Api.Game> {
    title: string;
    tagline: string;
    goal: string;
    /** Tiles to show on the game's card in the lobby. */
    showcase: string[];
    isGain(points: number): boolean;
    rules(options: Api.Rules): Ui.Content;
    tileArt(tile: string): Ui.Content;
    tileLabel(tile: string): string;
    /** The name with its colour, for a tile as that seat's hand and moves name it. */
    fullName(game: Game, seat: number, tile: string): string;
    layout(game: Game): Layout;
    entries(game: Game, history: Api.PlayedMove[]): Entry[];
    emblem(game: Game, seat: number): Ui.Content;
    /** What lies in front of a seat. */
    belongings(game: Game, seat: number): Ui.Content;
    /** What lies on the table and belongs to nobody. */
    supplies(game: Game): Ui.Content;
    /** Where a seat's points come from. */
    explainPoints(game: Game, seat: number): Ui.Content;
    scoringNote(options: Api.Rules): string;
  }

  /** All that is needed to draw the table. */
  interface Position {
    skin: Skin;
    game: Api.Game;
    entries: Entry[];
    /** The latest entries, which are numbered on the board and in the log. */
    recent: Entry[];
    /** Moves from this ply on have only just been learnt of, and are animated. */
    freshFrom: number;
  }
}
