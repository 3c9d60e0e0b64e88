/** The longest side of a maze, or of a board in a replay: both arrive in links. */
export const MAX_SHARED_SIDE = 1_000;
export const MAX_NAME_LENGTH = 80;
export const MAX_PASTE_SIZE = 16_000_000;
export const MAX_BACKUP_TEXT = 20_000_000;

/** The longest sprint, in points. */
export const MAX_SPRINT = 1000;
