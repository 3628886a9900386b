// build.js fills these in.

/** Texts by language and ID. */
declare const CATALOGUES: Record<string, Record<string, string>>;
/** Files by path. */
declare const EXAMPLES: Record<string, string>;
declare const CONFORMANCE: Record<string, string>;
/** Each part is gzip in base64. Null in the page that the program serves. */
declare const PACKED_ENGINE: { worker: string; wasm: string } | null;
