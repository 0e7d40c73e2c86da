/**
 * What a page asks of a worker. Either may be of an older version than the other, so these never change.
 * `check` fetches whatever the cache lacks; `take-over` puts a waiting version in charge.
 */
export type Question = 'check' | 'take-over';

/** The replies to `check`: `saving` if there is something to fetch, and then whether everything is here. */
export type Reply = 'saving' | boolean;
