// What the engine sends, which the crate `uptimal-page` writes, and the shapes that the page's files share.

type Side = "Left" | "Right";
type Point = number[];
type Child = Node | string | false | null | undefined;

interface Failure {
  ok: false;
  error: string;
  kind?: string;
  line?: number;
  column?: number;
  cell?: number | null;
  /** What had been proved when it was stopped. */
  so_far?: Block[] | null;
}

type Piece = string | { code: string } | { math: string; text: string };
type Block = { line: Piece[] } | { table: Piece[][][]; more: number } | { text: string };

type Square = "." | "#" | { owner: Side | null; text: string };
interface GridPicture {
  kind: "grid";
  columns: number;
  squares: Square[];
  tiling: "lettered" | "hexagonal" | "numbered";
  /** In Go, whose territory each point is. */
  owners?: (Side | null)[];
}
/** Dots and Boxes, with the names of the lines that are drawn. */
interface DotsPicture {
  kind: "dots";
  rows: number;
  columns: number;
  lines: string[];
}
interface Marked<Label, At> {
  label: Label;
  owner: Side | null;
  is_present: boolean;
  at: At;
}
interface GraphPicture {
  kind: "graph";
  size: Point;
  vertices: Marked<number, Point>[];
  edges: Marked<number[], Point[]>[];
  is_grounded: boolean;
  is_directed: boolean;
}
interface HeapsPicture {
  kind: "heaps";
  heaps: string[];
}
/** A strip as its drawing, or cakes as their rows and columns. */
interface PiecesPicture {
  kind: "pieces";
  pieces: any[];
}
type Picture = GridPicture | DotsPicture | GraphPicture | HeapsPicture | PiecesPicture;

interface Move {
  part: number;
  label: string;
  kind: string;
  spots: string[];
  is_ordered: boolean;
  count?: number;
  deed?: string;
  symbols?: string;
  /** The squares that it puts out of play, by index. */
  blocks?: number[];
  colour?: string | null;
  heap?: number;
  left?: string[];
  after?: any;
}
interface Played extends Move {
  by: Side;
  turn: number;
  /** How many moves of the whole game came after it. */
  ago: number;
  before?: any;
}
/** One part of a sum. */
interface Part<Kind = Picture | null> {
  name: string;
  game: string | null;
  is_negative: boolean;
  settings: Record<string, string> | null;
  start: Kind;
  picture: Kind;
  played: Played[];
}

/** Something to click: a box around a centre, or a line. */
interface Spot {
  at: Point;
  size?: Point;
  line?: Point[];
}
/** One way to make a move by clicking. */
interface Way {
  spots: string[];
  is_ordered?: boolean;
  /** Which of several it is that are all the same to the engine, such as from either end of a row. */
  variant?: number;
  /** What shows the move on the board. */
  trace: () => SVGElement[];
}
/** A part as it is drawn. */
interface Board {
  size: Point;
  art: SVGElement[];
  spots: Map<string, Spot>;
  ways: (move: Move) => Way[];
  /** What to say before each click of a move. */
  prompts: (move: Move) => string[];
  /** A move in words, as an order. */
  tell: (move: Move) => string;
}
/** What the page knows of a game's look that the engine does not. */
interface Scenery {
  /** The variant of the move that was made in each turn. */
  variants?: number[];
  /** Graphs as they were drawn in the editor. */
  sketches?: GraphPicture[];
  has_coordinates?: boolean;
  /** How many of the last moves are marked. */
  marked?: number;
}

interface Game {
  expression: string;
  misere: boolean;
  right_first: boolean;
  /** The side that the computer plays, or nothing. */
  computer: string;
  /** Each is a place in the list of moves that its player had. */
  moves: number[];
  /** The moves that were taken back, in the order in which they would come. */
  undone: number[];
  variants: number[];
  reveal: boolean;
  sketches: GraphPicture[];
  /** The rules as they were drawn, if it is an invented game. */
  design?: Design;
}
interface Rule {
  before: string;
  after: string;
  /** The square that may come any number of times, or -1. */
  repeated: number;
}
interface Design {
  name: string;
  left: Rule[];
  /** These count only if `sharing` is `own`. Otherwise it says how Right's come from Left's. */
  right: Rule[];
  sharing: string;
  directions: string;
  board: string;
}
interface View {
  parts: Part[];
  mover: Side;
  winner: Side | "Nobody" | null;
  /** Each player's points so far, if it is played for points. */
  points?: Record<Side, number>;
  moves: Move[];
  history: { by: Side; part: number; label: string }[];
}

interface Exhibit {
  name: string;
  title: string;
  plainly: string;
  opening: string;
  parts: Part[];
  /** The opening after two moves. */
  glimpse: Part[];
  parameters: { name: string; control: string; value: any }[];
  is_for_points: boolean;
  is_curried: boolean;
  symbols: string[];
}
interface Builtin {
  name: string;
  topic: string;
  signature: string;
  summary: string;
  examples: string[][];
}
interface Finding {
  id: string;
  title: string;
  claim: string;
  script: string;
}
interface Catalogue {
  version: string;
  usual: { seconds: number; megabytes: number };
  most: { seconds: number; megabytes: number };
  functions: Builtin[];
  constants: string[];
  games: Exhibit[];
  themes: { title: string; about: string; findings: Finding[] }[];
}

/** One piece of saved work. */
interface Kept<Content = any> {
  version: number;
  id: string;
  kind: string;
  name: string;
  /** It is new with each save, which is how a tab sees that another has saved. */
  stamp: string;
  time: number;
  content: Content;
}
interface Change {
  id: string;
  record: Kept | null;
  /** The stamps of the versions that it may replace. */
  seen: string[];
}
interface Shelf {
  list: () => Promise<Kept[]>;
  /** Gives false if there is a version that the change has not seen, and then changes nothing. */
  apply: (change: Change) => Promise<boolean>;
}

/** What a page is opened with. */
interface Visit {
  /** The parts of the address after the page's name. */
  path: string[];
  catalogue: Catalogue;
  /** It is aborted when the page is left. */
  signal: AbortSignal;
}
interface Page {
  title: string;
  element: HTMLElement;
  /** Whether it takes just the window, and does not scroll. */
  fills?: boolean;
  /** What a link to it must carry, if its address is not enough. */
  shared?: () => object;
  /** Called once it is in the document. */
  onshow?: () => void;
}
type Opener = (visit: Visit) => Page | Promise<Page>;
