/** Half the stride of a packed `Spot`, so that one step off any edge is still told apart. */
export const MAX_SIDE = 16_384;
export const MAX_LISTED_FOODS = 10_000_000;
export const MAX_WALLS = 4_000_000;
export const MAX_FOOD_COUNT = 1_000;
export const MAX_FOOD_SIZE = 8;
export const MAX_GROWTH = 1_000_000;
export const MAX_START_LENGTH = MAX_SIDE * MAX_SIDE;
