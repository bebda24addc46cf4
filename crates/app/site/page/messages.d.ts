// What goes between the page, the host's worker and the searching workers.

export type ToHost = { number: number; path: string; body?: string | Blob };

export type StoredFile = {
  /** Its path, as in the installed program's folder. */
  name: string;
  text: string;
  /** In milliseconds since 1970. */
  modified: number;
  /** That of the transaction which stored it. */
  stamp?: number;
};

export type Trouble = "full" | "not available";

export type FromHost = {
  replies: { number: number; status: number; body: string }[];
  /** Why something that was written is not stored. */
  trouble: Trouble | null;
  /** The page keeps these, and hands them to the next worker if this one breaks down. */
  unstored: StoredFile[];
  hasWritten: boolean;
};

export type ToEngine = { module: WebAssembly.Module; ticket: number; job: string; token: string };

export type FromEngine = { ticket: number; answer: string; isLast: boolean };
