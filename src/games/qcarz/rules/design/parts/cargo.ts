/** For each cubic foot left over: the weight of its walls, and the load that it carries. */
export const CARGO = { structureLb: 5, loadLb: 15 } as const;
