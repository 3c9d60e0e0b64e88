/** The longest side of a maze, or of a board in a replay: both arrive in links. */
export const MAX_SHARED_SIDE = 1_000;
/** As far as the rivals see. */
export const MAX_VERSUS_SIDE = 100;
export const MAX_NAME_LENGTH = 80;
export const MAX_REASON_LENGTH = 400;
export const MAX_PLACEMENTS = 1_000_000;
/** A turn of four long snakes takes about 5 kB. */
export const MAX_LOG_TEXT = 250_000_000;
export const MAX_PASTE_SIZE = 16_000_000;
export const MAX_BACKUP_TEXT = 20_000_000;

/** The longest sprint, in points. */
export const MAX_SPRINT = 1000;
