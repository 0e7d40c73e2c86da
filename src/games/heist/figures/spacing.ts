/** The space between two stages of a drawn track. */
export const STAGE_GAP = 8;
