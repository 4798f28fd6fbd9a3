// Types for tic-tac-toe.mjs {{version}}.
/// <reference lib="dom" />

export type Mark = 'X' | 'O';
export type Result = Mark | 'tie' | 'open';
/** Why no game reaches a board. */
export type Problem = 'turn-count' | 'both-won' | 'played-after-win';
export type Level = 'beginner' | 'easy' | 'medium' | 'hard' | 'best';
/** The result with best play, or `'unknown'` if it was not proved in time. */
export type Value = Mark | 'tie' | 'unknown';
export type Cell = string | number | null | undefined;
/** Text in any form that {@link parse} reads, or a flat or nested array. */
export type Board = string | readonly Cell[] | readonly (string | readonly Cell[])[];

/** What a function throws, or its promise rejects with. The message names the cause and the place. */
export interface TicTacToeError extends Error {
  code:
    | 'bad-board'
    | 'ambiguous-board'
    | 'too-large'
    | 'bad-option'
    | 'bad-answers'
    | 'bad-game'
    | 'impossible-board'
    | 'game-over';
}

// Boards

export interface Options {
  /** How many in a row win: 2 to the longer side. By default the shorter side, at most 5. */
  k?: number | undefined;
  /** Who began. Without it either may have, and X is to move when the counts are equal. */
  first?: Mark | undefined;
}

export interface Verdict {
  /** The owner of the first complete line; else `'tie'` if the board is full; else `'open'`. */
  result: Result;
  /** Each maximal run of `k` or more equal marks, as ascending cell numbers. */
  lines: number[][];
  /** `null` unless the result is `'open'`. */
  toMove: Mark | null;
  /** `null` if some game reaches this board. */
  problem: Problem | null;
}

/** Says who has won any board, and whether a game could reach it. */
export function judge(board: Board, options?: Options): Verdict;

/** The canonical text of a board, such as `XO./.X./O..`. */
export function parse(board: Board): string;

/** A board as `plain` text (the default), as a `grid` of pipes and rules, or as an `svg` picture. */
export function format(board: Board, style?: 'plain' | 'grid' | 'svg', options?: FormatOptions): string;

/** What the style `svg` adds to a board. A cell is its number from 0, or coordinates such as `b2`. */
export interface FormatOptions extends Options {
  /** Labels each empty cell of a picture with its result. */
  analysis?: boolean | undefined;
  numbers?: Numbers | undefined;
  /** Text in cells, as in `0=corner; b2=centre`. */
  labels?: string | undefined;
  /** Cells to light, as in `0 4 c3`. */
  highlight?: string | undefined;
  /** Arrows from cell to cell, as in `0-8 a3-c1`. */
  arrows?: string | undefined;
  /** Strokes through cells, written as arrows are. */
  lines?: string | undefined;
  caption?: string | undefined;
  /** `false` leaves out the result and the winning lines. */
  verdict?: boolean | 'true' | 'false' | undefined;
}

/** How cells are named: the top row is `0 1 2`, `1 2 3`, `7 8 9`, `a1 b1 c1` or `0,0 0,1 0,2`. */
export type Numbers = 'from-0' | 'from-1' | 'keypad' | 'coordinates' | 'row-column';

export interface GameOptions extends Options {
  /** Such as `'15x15'`. By default the link's, else 3×3 if the moves fit it, else 15×15. */
  size?: string | number | undefined;
  /** How the moves number their cells: `'from-0'` by default. */
  numbers?: Numbers | undefined;
}

export interface ParsedGame {
  /** Columns and rows, such as `'3x3'`. */
  size: string;
  k: number;
  first: Mark;
  /** Cells, numbered from 0. */
  moves: number[];
  /** The comment on each move, or `null`. */
  comments: (string | null)[];
}

/** Reads moves such as `4 0 8`, `1. b2 a1` or `(1, 1) (0, 0)`, or the game page's link. */
export function parseGame(text: string, options?: GameOptions): ParsedGame;

// The engine

export interface SearchOptions extends Options {
  /** The time limit in milliseconds: 1,000 by default. */
  timeMs?: number | undefined;
  /** Stops the search. The promise then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface MoveOptions extends SearchOptions {
  /** `'best'` by default. */
  level?: Level | undefined;
  /** A whole number that decides all that is left to chance. */
  seed?: number | undefined;
}

export interface Solution {
  value: Value;
  /** How many positions were searched. */
  nodes: number;
}

export interface MoveAnalysis {
  cell: number;
  value: Value;
  /** Moves until the game ends with best play, this one included, or `null` if unknown. */
  plies: number | null;
  idea: 'win' | 'block' | 'fork' | null;
}

/** The cell that the computer would play. */
export function bestMove(board: Board, options?: MoveOptions): Promise<number>;

/** The result with best play, if it can be proved in time. */
export function solve(board: Board, options?: SearchOptions): Promise<Solution>;

/** What can be proved of each empty cell. */
export function analyze(board: Board, options?: SearchOptions): Promise<MoveAnalysis[]>;

// Checking a learner's code

/** A blank for boards whose empty cells hold their own numbers, or with `text` those digits. */
export interface NumberedBlank {
  from: 0 | 1;
  text?: boolean;
}

/** The values that stand for X, O and a blank. */
export type Marks<T extends Cell = Cell> = readonly [x: T, o: T, blank: T | NumberedBlank];

export interface CheckOptions<T extends Cell = Cell> {
  /** `['X', 'O', ' ']` by default. */
  marks?: Marks<T> | undefined;
  /** `false` for a function that says only who won, if anyone. */
  ties?: boolean | undefined;
}

/** How a function takes a board and gives its answer. */
export interface Convention extends CheckOptions {
  shape?: 'flat' | 'rows' | 'from-1' | undefined;
  asks?: 'winner' | 'has-won' | 'anyone-won' | undefined;
  /** How answers are read, as a report gives it. */
  answers?: Readonly<Record<string, unknown>> | undefined;
  /** The only mark that a player plays. */
  plays?: Mark | undefined;
  /** Who begins a player's games. */
  first?: Mark | undefined;
}

export interface FitOptions extends Convention {
  /** Finds each part of the convention that is not given. */
  fit?: boolean | undefined;
  /** Also asks a player in every open position where it is to move. */
  optimal?: boolean | undefined;
}

export type Mistake =
  | 'blank-line'
  | 'tie-before-win'
  | 'missed-line'
  | 'missed-tie'
  | 'changed-board'
  | 'threw'
  | 'other'
  | 'convention'
  | 'never-wins'
  | 'one-sided'
  | 'early-tie'
  | 'false-line';

export interface Failure {
  board: string;
  expected: Result;
  /** A {@link Result} if the answer was understood. Else the answer, or what was thrown, as text. */
  actual: string;
}

/** What every report has. */
export interface Report {
  result: 'pass' | 'fail' | 'not-checked';
  /** What was really tried. */
  checked: ('game' | 'winner' | 'player')[];
  /** For a failing game, what to type or click to see the fault. */
  moves: string[];
  /** What is no fault of the rules, and fails no one. */
  remarks: ('bad-input' | 'loses-turn')[];
  /** The files that the program was made of. */
  files: string[];
  /** The result and the advice, in English. */
  message: string;
}

/** Only the check element sends one, for the tasks `game` and `program`. */
export interface GameReport extends Report {
  /** How many games were played rightly. */
  passed: number;
  total: number;
  /** `null` for a pass. */
  mistake: Mistake | 'wrong-winner' | 'plays-on' | 'overwrites' | 'hangs' | 'can-be-beaten' | null;
}

export interface WinnerReport extends Report {
  passed: number;
  total: number;
  /** `null` if every board passed. */
  mistake: Mistake | null;
  /** Simplest first. */
  failures: Failure[];
  /** The counts for each kind of board. */
  kinds: Record<Result, { passed: number; total: number }>;
  /** The line that is missed, or the false one. */
  cells?: number[];
  /** One under which a function that fails would pass; else, with `fit`, the one that was used. */
  convention?: Convention;
}

export interface PlayerReport extends Report {
  /** `null` for a pass. */
  mistake: 'can-be-beaten' | 'threw' | null;
  unbeaten: boolean;
  /** The cells of a shortest game that the player loses, or `null`. */
  game: number[] | null;
  /** What it threw, if it crashed. */
  error?: { message: string; line: number | null };
  /** With `fit`, `plays` or `first`: the seats in which it was tried. */
  seats?: { plays: Mark; first: Mark }[];
  /** One that suits a function that gave no legal move; else, with `fit`, the one that was used. */
  convention?: Convention;
  /** With `optimal`: whether no move of its worsens the result. */
  optimal?: boolean;
  /** With `optimal`: the simplest move that does. `played` is `null` if it was no legal move. */
  blunder?: { board: string; played: number | null; best: number[] } | null;
}

/** The 5,478 boards of 3×3 games that X began: fewest marks first, then in ASCII order. */
export function boards(): string[];

/** Gives a function each of {@link boards} as a fresh array of nine, and marks its answers. */
export function checkWinner<T extends Cell = string>(
  winner: (cells: T[]) => unknown,
  options?: CheckOptions<T>,
): WinnerReport;
/** The same, for a function of any convention. */
export function checkWinner(winner: (...passed: never[]) => unknown, options: FitOptions): WinnerReport;

/** Marks a program's output: one answer a line in the order of {@link boards}. */
export function checkAnswers(output: string | Uint8Array, options?: FitOptions): WinnerReport;

/** Tries every line of play against a function that picks a cell, as X and as O. */
export function checkPlayer<T extends Cell = string>(
  player: (cells: T[], mark: T) => number,
  options?: Pick<CheckOptions<T>, 'marks'> & Pick<FitOptions, 'plays' | 'first' | 'optimal'>,
): PlayerReport;
/** The same, for a player of any convention. */
export function checkPlayer(player: (...passed: never[]) => unknown, options: FitOptions): PlayerReport;

// Languages

/** Adds a language for the elements, or replaces some sentences of one. */
export function addLanguage(tag: string, messages: Readonly<Record<string, string>>): void;

// Elements. A property reflects its attribute, and setting it to null removes that.

/** The `detail` of each event. All of them bubble and are composed. */
export interface EventDetails {
  move: { cell: number; mark: Mark; board: string };
  gameover: { result: Exclude<Result, 'open'>; lines: number[][] };
  change: { board: string };
  step: { index: number; done: boolean };
  answer: { correct: boolean };
  checked: WinnerReport | PlayerReport | GameReport;
}

export type TicTacToeEvent<Type extends keyof EventDetails> = CustomEvent<EventDetails[Type]>;

declare const sends: unique symbol;

/** An element that sends events of these types. */
interface Sender<Types extends keyof EventDetails> extends HTMLElement {
  /** No element has this. It lets the types for JSX infer `Types`. */
  readonly [sends]?: Types;
  addEventListener<Type extends Types>(
    type: Type,
    listener: (this: this, event: TicTacToeEvent<Type>) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends Types>(
    type: Type,
    listener: (this: this, event: TicTacToeEvent<Type>) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<EventTarget['removeEventListener']>): void;
}

/** What each element that shows a given board has. */
interface ShowsBoard {
  /** The board now shown, as canonical text, or `null` while a setting is bad. */
  get board(): string | null;
  set board(board: Board | null);
  /** How many in a row win, or `null` while a setting is bad. */
  k: number | null;
  /** Who began. */
  first: Mark | null;
}

/** `<tic-tac-toe>`: a game to play. */
export interface TicTacToeElement extends Sender<'move' | 'gameover' | 'change'>, ShowsBoard {
  /** Columns, then rows, as in `15x15`. */
  size: string | null;
  opponent: 'none' | Level | null;
  /** The computer's mark: O by default. */
  computer: Mark | null;
  /** Whether each empty cell is labelled with its result. */
  analysis: boolean;
  /** `null` while a setting is bad, as are `moves` and `cursor`. */
  readonly result: Result | null;
  /** The cells played, including any that were undone. */
  readonly moves: number[] | null;
  /** How many of the moves are on the board. */
  readonly cursor: number | null;
  /** Says whether the move was made. A refused move changes nothing. */
  play(cell: number): boolean;
  undo(): void;
  redo(): void;
  restart(): void;
  /** Shows the game after so many moves, and says whether it could. */
  goTo(cursor: number): boolean;
  /** Replaces the game's moves, and says whether they were legal. It sends no event. */
  load(moves: readonly number[]): boolean;
}

/** What makes a board a figure. Each is written as in `FormatOptions`. */
interface ShowsFigure {
  numbers: Numbers | null;
  labels: string | null;
  highlight: string | null;
  arrows: string | null;
  lines: string | null;
  caption: string | null;
  verdict: boolean;
  /** Whether the empty cells are labelled, and the status says who wins with best play. */
  analysis: boolean;
}

/** `<tic-tac-toe-replay>`: a written game, a move at a time. */
export interface TicTacToeReplayElement extends Sender<'step'>, ShowsFigure {
  /** The moves, as `parseGame` reads them. Without it, the element's text is the game. */
  game: string | null;
  size: string | null;
  get k(): string | null;
  set k(k: number | string | null);
  first: Mark | null;
  /** How many moves are on the board at first. */
  get move(): string | null;
  set move(move: number | string | null);
  /** The board now shown, or `null` while a setting is bad. */
  readonly board: string | null;
}

/** `<tic-tac-toe-board>`: a board and its result. */
export interface TicTacToeBoardElement extends Sender<'change'>, ShowsBoard, ShowsFigure {
  size: string | null;
  editable: boolean;
}

/** `<tic-tac-toe-scan>`: the search for a winner, a line at a time. */
export interface TicTacToeScanElement extends Sender<'step'>, ShowsBoard {
  /** Which lines come first. */
  order: 'rows' | 'diagonals' | null;
  /** `false` leaves out the test for blanks, to show the bug. */
  blankTest: boolean;
  /** The language of the listing. */
  language: 'javascript' | 'python' | 'java' | 'c' | 'cpp' | null;
}

/** `<tic-tac-toe-tree>`: minimax or alpha-beta, a step at a time. */
export interface TicTacToeTreeElement extends Sender<'step'>, ShowsBoard {
  algorithm: 'minimax' | 'alpha-beta' | null;
  /** How many levels are open at first, or `all`. */
  get expand(): string | null;
  set expand(levels: number | string | null);
  /** What a win is worth: 1, 10, or 10 less the depth. */
  scores: 'one' | 'ten' | 'depth' | null;
  /** The side whose wins are positive: X by default. */
  maximizer: Mark | null;
  /** The positions that the whole search visits, or `null` while a setting is bad. */
  readonly nodes: number | null;
}

/** `<tic-tac-toe-puzzle>`: a question to answer. Without a board it makes one up. */
export interface TicTacToePuzzleElement extends Sender<'answer'>, ShowsBoard {
  size: string | null;
  ask: 'winner' | 'move' | null;
}

/** `<tic-tac-toe-check>`: checks a learner's code. Its text is the starter code. */
export interface TicTacToeCheckElement extends Sender<'checked'> {
  task: 'winner' | 'player' | 'game' | 'program' | null;
  /** The values for X, O and a blank, as JSON. It may also be set to an array. */
  get marks(): string | null;
  set marks(marks: Marks | string | null);
  /** `false` for a function that says only who won, if anyone. */
  ties: boolean;
  /** How the cells are arranged. */
  shape: 'flat' | 'rows' | 'from-1' | null;
  /** What a winner function is asked. */
  asks: 'winner' | 'has-won' | 'anyone-won' | null;
  /** How answers are read: the JSON of a report's `convention.answers`. */
  answers: string | null;
  /** The only mark that a player plays. */
  plays: 'X' | 'O' | null;
  /** Who begins a player's games. */
  first: 'X' | 'O' | null;
  /** Also asks a player in every open position. */
  optimal: boolean;
  /** Marks the function by the convention that suits it best. */
  fit: boolean;
  /** The name of the function to check. */
  function: string | null;
  /** The language of the code. */
  language: 'javascript' | 'python' | 'java' | 'c' | 'cpp' | 'html' | null;
  /** What the reader may change: any of `language`, `task` and `files`. */
  choose: string | null;
  /** A name under which the reader's code is kept in the browser. */
  save: string | null;
  /** Loads the code editor from beside the script. */
  editor: boolean;
  /** The reader's code. */
  code: string;
}

declare global {
  interface HTMLElementTagNameMap {
    'tic-tac-toe': TicTacToeElement;
    'tic-tac-toe-board': TicTacToeBoardElement;
    'tic-tac-toe-replay': TicTacToeReplayElement;
    'tic-tac-toe-scan': TicTacToeScanElement;
    'tic-tac-toe-tree': TicTacToeTreeElement;
    'tic-tac-toe-puzzle': TicTacToePuzzleElement;
    'tic-tac-toe-check': TicTacToeCheckElement;
  }
}

// JSX for React 18 and 19. Each tag's props are worked out from its element, above.

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** The names of the properties that stand for attributes: those that can be set, but methods. */
type SettingOf<Element> = {
  [Name in keyof Element]-?: Element[Name] extends (...parameters: never) => unknown
    ? never
    : Same<Pick<Element, Name>, Readonly<Pick<Element, Name>>> extends true
      ? never
      : Name;
}[Exclude<keyof Element, keyof HTMLElement>] &
  string;

/** A mapped type sees only what a getter gives, so these are what the wider setters take. */
interface Setters {
  board: Board;
  expand: number;
  marks: Marks;
}

/** What a property takes, or the same as an attribute's text. */
type Prop<Element, Name extends keyof Element> =
  | Element[Name]
  | (Name extends keyof Setters ? Setters[Name] : never)
  | `${Extract<Element[Name], number | boolean>}`
  | (Element[Name] extends boolean ? '' : never)
  | undefined;

/** `blankTest` is the attribute `blank-test`. */
type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** React 18 only sets attributes, and passes `className` on as it is. */
type AttributeProps<Element> = {
  [Name in SettingOf<Element> as Hyphenated<Name>]?: Prop<Element, Name & keyof Element>;
} & {
  class?: string | undefined;
  ref?: { current: Element | null } | ((element: Element | null) => void) | null | undefined;
};

/** React 19 also sets properties, and listens for events. */
type PropertyProps<Element> = { [Name in SettingOf<Element>]?: Prop<Element, Name & keyof Element> } & {
  [Type in Element extends Sender<infer Types> ? Types : never as `on${Type}`]?:
    | ((event: TicTacToeEvent<Type>) => void)
    | undefined;
};

/** `Common` is what React allows on any element. It has `popover` from version 19. */
type Props<Element, Common> = AttributeProps<Element> &
  ('popover' extends keyof Common ? PropertyProps<Element> & Common : Omit<Common, 'className'>);

type TagProps<Common> = {
  [Tag in keyof HTMLElementTagNameMap & `tic-tac-toe${string}`]: Props<HTMLElementTagNameMap[Tag], Common>;
};

// Nothing is imported from React, so without its types the two lines below are errors to ignore.
/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-empty-object-type */
// @ts-ignore
declare module 'react' {
  namespace JSX {
    // @ts-ignore
    interface IntrinsicElements extends TagProps<HTMLAttributes<HTMLElement> & Attributes> {}
  }
}

// Keeps the types that are not exported private.
export {};
