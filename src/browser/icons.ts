// An icon is one stroked path on a 24 × 24 grid, drawn inline in the text's color. As images in the stylesheet they
// would each cost a slow phone a document of their own before the first paint. `site/icons.ts` has those that no script draws.
export const SHARE = 'M12 15V3M8 7l4-4 4 4M5 12v9h14v-9';
export const QR = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2m4 0v2m-6 4h2m1-3h0m3 3h0';
