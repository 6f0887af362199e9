// Every message between the page and py/ceasefire/_web. A cell travels as its index, and a count as
// a decimal string.

export type Spot = number[];

export interface WirePuzzle {
  piece: string;
  width: number;
  cells: string;
  pins: Spot[];
}

/** `megabytes` is the budget that a memory limit was met under. */
export interface Limit {
  kind: "time" | "memory" | "size";
  megabytes: number | null;
}

export interface ErrorReport {
  code: string;
  values?: Record<string, any>;
  message?: string;
}

/** What a job has to tell after a slice of work. */
export interface Report {
  updates: unknown[];
  progress?: number;
  question?: object;
  limit?: Limit;
  result?: unknown;
  error?: ErrorReport;
}

export interface Answer {
  maximum?: number;
  proved?: boolean;
  upperBound?: number;
  placement?: Spot[];
  count?: string | null;
  /** Which placement is shown, where they can be browsed. */
  number?: string | null;
  stage?: "maximum" | "certainty" | "count" | "placements" | "done";
  /** Lines between pins that clash. */
  conflicts?: number[][];
}

export interface Heat {
  always: number[];
  never: number[];
  shares: number[] | null;
  uses: number[] | null;
}

export interface Proof {
  cover: number[][] | null;
  bound: number | null;
}

/** Each vertex is its cells. An edge is a left vertex, a right one, and the piece it stands for. */
export interface Graph {
  left: number[][];
  right: number[][];
  edges: [number, number, Spot][];
}

export interface Step {
  kind: string;
  add: Spot[];
  remove: Spot[];
  path: Spot[];
  groups: number[][];
  /** Numbers the graph's left vertices and then its right ones. */
  vertices: number[];
  figures: Record<string, number> | null;
}

export interface Hint {
  kind: "done" | "add" | "shift" | "never" | "together";
  add: Spot[];
  remove: Spot[];
  path: Spot[];
}

export interface JudgeFile {
  /** Changes whenever the bytes do. They travel as the job's attachment. */
  file: number;
  options: Record<string, string | null>;
}

export interface Reading {
  problem: string;
  layout: "board" | "cases" | "counted";
  cases: number;
  open: string;
  wall: string;
  hole: string;
}

export interface Case {
  height: number;
  width: number;
  answer: string;
}

export interface Difference {
  kind: "wrong" | "missing" | "extra" | "wording" | "spacing";
  case: number | null;
  expected: string;
  found: string;
}

export interface Generation {
  problem: string;
  seed: number;
  side: number;
}

export interface Trial {
  input: string;
  files_tried: number;
  shrinking: boolean;
}

export interface Run {
  ending: "done" | "crash" | "timeout" | "flood";
  output: string;
  errors: string;
}

export interface Failure {
  kind: Difference["kind"] | Run["ending"];
  input: string;
  boards: string[][];
  errors: string;
  difference: Difference | null;
}

/** The figures with one cell toggled. */
export interface Change {
  cell: number;
  maximum: number;
  proved: boolean;
  count: string | null;
}

export interface Order {
  piece: string;
  height: number;
  width: number;
  ways: string;
  symmetry: string;
  maximum: number | null;
  walls: number | null;
}

export interface SolvedBoard {
  rows: string[];
  maximum: number;
  count: string;
  placement: Spot[];
}

interface Job<Values, Result, Update = never, Question = never, Reply = never> {
  values: Values;
  result: Result;
  update: Update;
  question: Question;
  reply: Reply;
}

type About<Values = {}> = { puzzle: WirePuzzle } & Values;

export interface Jobs {
  solve: Job<About<{ seconds: number; megabytes: number }>, Answer, Answer>;
  browse: Job<About<{ number: string | null; seed: number | null }>, Answer | null>;
  heat: Job<About, Heat | null>;
  uses: Job<About<{ cell: number }>, string | null>;
  reach: Job<About<{ cell: number }>, number[][]>;
  text: Job<About<{ placement: Spot[] }>, string>;
  proof: Job<About, Proof>;
  graph: Job<About, Graph | null>;
  trace: Job<About, Step[] | null>;
  clashes: Job<About<{ placed: Spot[] }>, number[][]>;
  hint: Job<About<{ placed: Spot[] }>, Hint>;
  judge: Job<JudgeFile & { fallback: string }, null, { reading?: Reading; case?: Case }>;
  case: Job<JudgeFile & { number: number }, string[] | null>;
  compare: Job<{ expected: string[]; output: string }, Difference | null>;
  stress: Job<
    Generation,
    { files: number; cases: number; largest_side: number; failure: Failure | null },
    never,
    Trial,
    Run
  >;
  /** A zip file in base 64. */
  pack: Job<Generation, string>;
  what_if: Job<About<{ seconds: number }>, null, Change>;
  design: Job<
    { order: Order; boards: number; seed: number; seconds: number },
    "done" | "undecided" | "exhausted",
    { found?: SolvedBoard; nearest?: SolvedBoard | null }
  >;
  unique: Job<About, Spot[]>;
}
