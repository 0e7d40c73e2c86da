import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The little that a flow asks of a browser. Clicks and keys go through the browser's own input, as a player's do. */
export interface Driver {
  go(url: string): Promise<unknown>;
  /** Evaluates an expression in the page, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  clickAt(x: number, y: number): Promise<unknown>;
  /** Holds the keys down in order, then lets them go. Each is a character or a name such as "Enter". */
  press(...keys: string[]): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<unknown>;
}

export interface Engine {
  readonly name: string;
  /** The Debian packages that hold it. */
  readonly packages: string;
  readonly isInstalled: boolean;
  start(): Promise<Driver>;
}

export const onPath = (...names: string[]) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
