// What crosses the boundary to the fetch worker.

export interface FetchResponse {
  status: number;
  headers: Headers;
  /** Where a redirect points. */
  location: string | undefined;
  /** Undefined unless it is a success of a type that was wanted. */
  body: Uint8Array | undefined;
  /** Whether the body went on past the limit. */
  isCut: boolean;
}

export interface AcceptOptions {
  accept: string;
  type: RegExp;
  /** After decompression. */
  maxBytes: number;
}

/** What goes to the fetch worker, and what comes back. */
export interface FetchRequest {
  url: string;
  wanted: AcceptOptions;
}

export interface SerializedResponse extends Pick<FetchResponse, "status" | "body" | "isCut"> {
  headers: [string, string][];
  isRedirect: boolean;
}
