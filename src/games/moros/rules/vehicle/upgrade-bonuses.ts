// Apart from the upgrade table, so that a calculator need not download it for one figure.
export const NITRO_BOOST_KMH = 20;
export const NITRO_DICE = 2;
export const TARGETING_BONUS = 2;
export const GYRO_HANDLING = 3;
export const SUSPENSION_HANDLING = 2;
export const BEST_HANDLING = 5;
export const ENGINE_ACCELERATION = 5;
export const SMOKE_SECONDS = 5;
export const OIL_HAZARD = 4;
