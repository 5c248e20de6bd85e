import type { Command, HomeView, SittingView, Step } from "../types.js";

/** A screen that Python made ahead of time, and the steps that lead to it. */
export interface Scene {
  home: HomeView;
  sitting: SittingView | null;
  steps: Step[];
  /** Sent with its command, so that Python deals the same cards again. */
  entropy?: string;
  /** By command, the number of the scene that answers it. */
  next: Record<string, number>;
}

/** The scenes of a first visit. They share their homes and tables, which they name by number. */
export interface FirstVisit {
  homes: HomeView[];
  tables: Pick<Scene, "sitting" | "steps">[];
  scenes: { home: number; table: number; next: Scene["next"] }[];
}

/** A command that the painter answered. */
export interface Tap {
  command: Command;
  entropy?: string;
}

/** A match that has been dealt, but not started. */
export interface Dealt extends Required<Tap> {
  sitting: SittingView;
  steps: Step[];
}

export interface Remembered {
  day: string;
  home: HomeView;
  sitting: SittingView | null;
  dealt?: Dealt;
}

/** A file of the site. The progress bar counts its bytes, and weighs them as they travel. */
export interface SiteFile {
  path: string;
  size: number;
  gzipped: number;
}

/** What the builder says of the Python side. */
export interface PythonFiles {
  loader: SiteFile;
  glue: SiteFile;
  wasm: SiteFile;
  stdlib: SiteFile;
  micropip: SiteFile;
  wheel: SiteFile;
  /** What the first bid doesn't need. */
  later: SiteFile[];
  lock: object;
}

export interface WorkerStart {
  python: PythonFiles;
  /** The address of the site's folder. */
  site: string;
  touchPoints: number;
  /** The name of a lock for the worker to hold as long as it lives. */
  lifeLock: string;
  cached: boolean;
}

export type WorkerOrder = { request: string } | { fetchLater: true };

export type WorkerNews =
  | { progress: number }
  | { downloaded: true }
  | { ready: true; holdsLock: boolean }
  /** Null if the request needs one of the later files. Nothing has changed then. */
  | { reply: string | null }
  /** Why the later files have not come, or null once they are in place. */
  | { laterFailure: string | null }
  | { failed: string };

/** The part of Pyodide's interface that is used here. */
export interface Pyodide {
  FS: { writeFile(path: string, content: Uint8Array): void };
  unpackArchive(archive: Uint8Array, format: "zip", options: { extractDir: string }): void;
  runPython(code: string): unknown;
  runPythonAsync(code: string): Promise<unknown>;
}

declare global {
  /** The builder writes this at the top of sw.js. */
  const RELEASE: { stamp: string; hashes: Record<string, string> };
}
