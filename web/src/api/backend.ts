import type { Command, Jobs, Order, Outline, Scene, Seat, View } from './wire';

export type JobName = keyof Jobs;

export interface JobOptions {
  /** The id of the table that the job is about. */
  table?: string;
  /** Gets the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

/** A token, and the seats that it owns. */
export interface Ticket {
  token: string;
  seats: Seat[];
}

export interface Watcher {
  onView: (view: View) => void;
  /** Whether news of the table is getting through. */
  onConnection: (isLive: boolean) => void;
}

/** Where games are refereed and kept: a server, or a worker in this browser. Every refusal is a `Problem`. */
export interface Backend {
  /** Whether other devices can reach its tables. */
  readonly online: boolean;
  /** The page's address for other devices, if they can reach it. */
  outwardAddress(): Promise<string | null>;
  /** Makes a table and gives its id. */
  create(order: Order): Promise<string>;
  /** Takes an open seat; at a local table, all of them. */
  join(id: string, seat: Seat, name: string): Promise<Ticket>;
  /** The seats that a token owns, if any. */
  seatsOf(id: string, token: string): Promise<Seat[]>;
  /** Swaps a token for a new one, so that the old one owns nothing. */
  rekey(id: string, token: string): Promise<Ticket>;
  view(id: string): Promise<View>;
  outline(id: string): Promise<Outline>;
  /** The positions from one ply to another, both included; 200 at most. */
  scenes(id: string, from: number, to: number): Promise<Scene[]>;
  /** The text of the game's record. */
  record(id: string): Promise<string>;
  act(id: string, token: string, command: Command): Promise<View>;
  /** Makes the next table for the same company, where the same tokens work, and gives its id. */
  rematch(id: string, token: string, sameDeal: boolean): Promise<string>;
  /** Reports every change until the function returned is called. The tokens show their seats as connected. */
  watch(id: string, tokens: readonly string[], watcher: Watcher): () => void;
  job<Name extends JobName>(name: Name, input: Jobs[Name]['input'], options?: JobOptions): Promise<Jobs[Name]['output']>;
  /** The printable kit, or its preview. */
  kit(options: object, signal?: AbortSignal): Promise<Blob>;
}
