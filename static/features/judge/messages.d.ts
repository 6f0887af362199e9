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
