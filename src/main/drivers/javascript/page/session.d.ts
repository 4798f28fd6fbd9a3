import type { Action, Screen, View } from '../protocol';
import type { Span } from '../running/troubles.js';

/** What was learnt of a page from its source. */
export interface PageFacts {
  spans: Span[];
  paths: string[];
  /** The scripts that it names and that are not among its files. */
  missing: string[];
  /** What it cannot start without. */
  lacks: string;
  lacksStyles: boolean;
  readsPointer: boolean;
}

/** One run of a script. It goes to a frame, and comes back at the end or when the page is left. */
export interface Session {
  actions: Action[];
  seed: number;
  agrees: boolean;
  maxBusyMs: number;
  path: string;
  /** The query of the page's address. */
  search: string;
  screens: Screen[];
  /** Those since the last screen. */
  views: View[];
  storage: Record<string, Record<string, string>>;
  isOver: boolean;
}
