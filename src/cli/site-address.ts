/** A browser keeps scores by address, so `snakeline web` keeps to this one where it can. */
export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = "3530";
export const DEFAULT_SITE = `http://${DEFAULT_HOST}:${DEFAULT_PORT}/`;
