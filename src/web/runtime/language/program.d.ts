// A compiled program, as web/program-data.c and web/sites.c write it and run.js loads it.

/** What a fault says about an expression. Each instruction has only the parts that it needs. */
export interface Site {
  /** 0 inside the library. */
  line: number;
  text: string;
  /** The pointer that leads to this place. */
  behind?: string;
  /** The line that declares the variable which this place is part of. */
  declared?: number;
  /** The same argument, without the conversions that C added. */
  written?: Site;
  kind: number;
  type: string;
  operation: number;
  left: Site;
  right: Site;
  /** The array and index that an instruction checks. */
  item: Site;
  isNumber?: boolean;
  arguments: Site[];
  /** The conversion that shows this argument: "%d", "%g" or "%s". */
  shownBy?: string;
  /** If this argument is an array of texts: the size of an item, and whether that is a pointer. */
  rows?: { stride: number; arePointers: boolean };
  /** That of the functions which a call through a pointer may reach. */
  signature: number;
  /** The decimal numbers in what is copied. */
  reals: Reals[];
}

/** At an offset: a number's kind; or those in an array's item, with its length and stride. */
export type Reals = [number, number | Reals[], number, number];

/** An opcode's name, then a, b, c, d, k, m and the line. A jump's k counts instructions. */
export type Row = [string, number, number, number, number, number, number, number, Site];

export interface Callee {
  /** If it is a native. */
  name?: string;
  /** If it is pointed to. Functions of one type have the same. */
  signature?: number;
  start: number;
  length: number;
  slots: number;
  parameters: number;
}

export interface Entry {
  name: string;
  function: number;
  onlyReads: boolean;
}

export interface Program {
  code: Row[];
  functions: Callee[];
  /** Only those that the program has. */
  entries: Record<string, Entry | undefined>;
  /** The last entry that may change things. */
  freeEntry: string;
  /** What is in the kept block. */
  variables: { name: string; address: number; size: number; isConst: boolean }[];
  extents: number[];
  /** What memory holds at the start, in Base64. */
  kept: string;
  constants: string;
  numbers: string;
}

/** It returns the instruction to go to, or nothing to go on to the next. */
export type Handler = (at: Instruction) => Instruction | void;

export interface Instruction {
  op: string;
  run: Handler;
  a: number;
  b: number;
  c: number;
  d: number;
  k: number;
  m: number;
  index: number;
  line: number;
  site: Site;
}

/** It finds its arguments through the call. */
export type Native = (call: Instruction) => number | bigint | boolean | void;
