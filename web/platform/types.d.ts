/** A file of the site. Its size is what the progress bar counts. */
export interface SiteFile {
  path: string;
  size: number;
}

/** What the builder says of the Python side. */
export interface PythonFiles {
  loader: SiteFile;
  glue: SiteFile;
  wasm: SiteFile;
  stdlib: SiteFile;
  micropip: SiteFile;
  wheel: SiteFile;
  lock: object;
}

export interface WorkerStart {
  python: PythonFiles;
  /** The address of the site's folder. */
  site: string;
  touchPoints: number;
  /** The name of a lock for the worker to hold as long as it lives. */
  pulse: string;
}

export type WorkerNews =
  | { progress: number }
  | { downloaded: true }
  | { ready: true; holdsPulse: boolean }
  | { reply: string }
  | { failed: string };

/** The part of Pyodide's interface that is used here. */
export interface Pyodide {
  FS: { writeFile(path: string, content: Uint8Array): void };
  runPythonAsync(code: string): Promise<unknown>;
}

declare global {
  /** The builder writes this at the top of sw.js. */
  const RELEASE: { stamp: string; hashes: Record<string, string> };
}
