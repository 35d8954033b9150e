// The parts of the API's JSON that this client uses. /openapi.json describes every field.

declare namespace Api {
  type GameName = "blockers" | "m";
  type Status = "waiting" | "playing" | "finished";
  type Rules = { game: GameName; [option: string]: string | boolean };
  /** By seat; null where the seat is somebody else's. */
  type Tokens = (string | null)[];

  interface Problem { status: number; code: string; detail: string }

  interface RuleOption { name: string; description: string; default: string | boolean; values: (string | boolean)[] }
  interface Ruleset {
    game: GameName;
    title: string;
    designer: string;
    min_seats: number;
    max_seats: number;
    options: RuleOption[];
    bots: string[];
  }

  interface SeatSetup { name?: string | null; bot?: string | null; open?: boolean }
  interface Forfeit { seat: number; ply: number; reason: "resigned" | "timeout" }
  interface NewGame {
    rules: Rules;
    seats: SeatSetup[];
    deal?: string[][];
    moves?: string[];
    forfeits?: Forfeit[];
    seconds_per_move?: number | null;
    public?: boolean;
  }
  interface Claim { name: string | null; token: string }

  interface Seat { name: string | null; bot: string | null; open: boolean; forfeit: Forfeit["reason"] | null }
  interface PlayedMove { ply: number; seat: number; move: string }
  interface Line { direction: "row" | "column"; cells: string[] }
  interface LegalMove {
    move: string;
    kind: "place" | "discard" | "exchange" | "mark" | "take";
    tile: string | null;
    cell: string | null;
    captures: string | null;
    chips: number;
    lines: Line[];
    points: number;
  }

  interface Summary {
    id: string;
    rules: Rules;
    status: Status;
    seats: Seat[];
    seconds_per_move: number | null;
    preset_deal: boolean;
    created_at: string;
  }
  interface Game<State = { hand: string[] }, Breakdown = unknown> extends Summary {
    ply: number;
    to_move: number | null;
    you: number | null;
    last_event_id: number;
    legal_moves: string[];
    recent_moves: PlayedMove[];
    deadline: string | null;
    public: boolean;
    state: State;
    score: { seats: { seat: number; points: number; rank: number; breakdown: Breakdown }[]; winners: number[] };
  }

  type BlockersGame = Game<
    {
      board: string[];
      faces: { [cell: string]: string };
      hand: string[];
      colours: { colour: string; seat: number; hand_size: number; pile_size: number; discarded: string[] }[];
      captured: string[][];
    },
    { groups: number; capture_points: number; captures: number }
  >;

  type MGame = Game<
    {
      phase: "place" | "mark" | "take";
      tiles: { tile: string; x: number; y: number }[];
      hand: string[];
      scoring_lines: Line[];
      marked: string[];
      seats: { chips: number; hand_size: number; taken: string[]; known_hand: string[] }[];
      discarded: string[];
      pile_size: number;
      pile_bottom: string[];
      exchanges_in_a_row: number;
    },
    { colours: { colour: string; points: number }[]; chip_points: number }
  >;

  interface GameRecord {
    format: number;
    rules: Rules;
    seats: SeatSetup[];
    deal: string[][];
    moves: string[];
    forfeits: Forfeit[];
  }
  interface GameList { games: Summary[]; next_cursor: string | null }
  interface BatchResults { results: { game: Game | null; error: Problem | null }[] }
  interface Replay { game: Game; hands: string[][] }
}
