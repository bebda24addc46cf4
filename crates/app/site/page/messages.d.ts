// What goes between the page, the host's worker and the searching workers.

export type ToHost = { number: number; path: string; body?: string | Blob };

export type Trouble = "full" | "not available";

export type FromHost = {
  replies: { number: number; status: number; body: string }[];
  /** Why something that was written is not stored. */
  trouble: Trouble | null;
  hasWritten: boolean;
};

export type ToEngine = { module: WebAssembly.Module; ticket: number; job: string; token: string };

export type FromEngine = { ticket: number; answer: string; isLast: boolean };
