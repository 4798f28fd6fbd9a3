// The messages of docs/drivers.md.

export interface SourceFile {
  path: string;
  text: string;
}

export interface Sources {
  language: string;
  files: SourceFile[];
  supplied: SourceFile[];
}

export interface Trouble {
  message?: string;
  file?: string;
  line?: number;
  lacks?: string;
  hint?: string;
}

export interface Action {
  type?: string;
  cell?: number;
  hasty?: boolean;
  edge?: boolean;
  press?: number;
  fill?: number;
  text?: string;
}

export interface View {
  cells: { text: string; look: string }[];
  text: string;
}

export interface Screen {
  ending: string;
  printed?: string;
  views?: View[];
  controls?: { label: string; field: boolean }[];
  trouble?: Trouble;
}

export interface Call {
  call: string;
  arguments?: unknown[];
  set?: Record<string, unknown>;
}

export type Answer = (request: string) => Promise<string>;
