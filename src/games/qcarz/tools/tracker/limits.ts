// What can be typed. The save's own bounds are wider.
export const LONGEST_CAR_NAME = 60;
export const FASTEST_MPH = 999;
export const FARTHEST_YARDS = 99_999;
export const MOST_BENDS = 40;
export const MOST_POINTS = 9999;
