// Filled in by scripts/build.ts.

/** The WebAssembly engine, gzipped and in base64. */
declare const ENGINE_GZIP: string;
declare const WORKER_SOURCE: string;
/** Where the page is published, if the build was told. */
declare const SHARE_ADDRESS: string;

declare module "*.css";
