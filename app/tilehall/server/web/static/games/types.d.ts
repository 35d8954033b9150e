declare namespace Table {
  /** What a move did, in the terms that both games share. Tiles are named with their colour: `red-star`. */
  interface Outcome {
    /** The tile that left the mover's hand. */
    played: string | null;
    /** The tile that left the board. */
    removed: string | null;
    lines: Api.ScoringLine[];
    payments: Api.ChipPayment[];
    causes: Cause[];
    /** What the mover could gain or lose by each of the takes, if it must make one next. */
    nextTakes: number[];
  }

  /** A tile on the board that made a move score or earn a chip. */
  interface Cause { cell: string; sign: "chip" | "match"; label: string }

  interface Move extends Outcome, Pick<Api.LoggedMove, "ply" | "seat">, Pick<Api.Effects, "kind" | "cell"> {}

  /** One line of the log: a move, a forfeit, the start of a fork or the end. */
  interface Entry {
    move?: Move;
    /** Whom the text follows, if it is about somebody. */
    who?: string;
    /** Whether the seat's present player made the move, and not a stand-in or whoever played before a fork. */
    isTheirs?: boolean;
    text: string;
    /** What came of it. */
    notes: string[];
  }

  /** A rule option that is not at its default. */
  interface Variant {
    option: string;
    value: Api.OptionValue;
    name: string;
    description: string;
    /** The only number of seats that it works with. */
    seats?: number;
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
    underlay(lines: Api.ScoringLine[]): Ui.Content;
    tiles: Map<string, string>;
  }

  /** How a game looks and reads. A skin draws what the server sends, and decides nothing. */
  interface Skin<Game extends Api.Game = Api.Game, Effects = Api.Effects, Rules = Api.Rules> {
    title: string;
    tagline: string;
    goal: string;
    /** Tiles to show on the game's card in the lobby. */
    showcase: string[];
    isGain(points: number): boolean;
    variants: Variant[];
    tileArt(tile: string): Ui.Content;
    tileLabel(tile: string): string;
    /** The name with its colour, for a tile as that seat's hand and moves name it. */
    fullName(game: Game, seat: number, tile: string): string;
    layout(game: Game): Layout;
    outcome(game: Game, seat: number, effects: Effects): Outcome;
    /** What came of a move and why, in sentences. */
    consequences(effects: Effects, seat: number, name: (seat: number) => string): string[];
    /** The same for a move that the viewer has yet to make. */
    prospects(effects: Effects, name: (seat: number) => string): string[];
    emblem(game: Game, seat: number): Ui.Content;
    /** What lies in front of a seat, and what it has lately been paid. */
    belongings(game: Game, seat: number, payments: Ui.Content): Ui.Content;
    /** Null in a game without chips. */
    chips(game: Game, seat: number): number | null;
    /** What lies on the table and belongs to nobody. */
    supplies(game: Game): Ui.Content;
    /** Where a seat's points come from. */
    explainPoints(game: Game, seat: number): Ui.Content;
    scoringNote(options: Rules): string;
  }

  /** A move that is pointed out on the board. */
  interface Suggestion extends Pick<Move, "cell" | "played" | "lines" | "causes"> {
    caption: string;
    /** Whether it is the move that was made, shown beside a better one. */
    isMistake?: boolean;
  }

  /** All that is needed to draw the table. */
  interface Position {
    skin: Skin;
    game: Api.Game;
    /** Oldest first. */
    story: Entry[];
    moves: Move[];
    /** The moves since the viewer's own last one, which are numbered on the board and in the log. */
    recent: Move[];
    /** The move that has only just been shown, and is animated. */
    fresh: Move | null;
  }
}
