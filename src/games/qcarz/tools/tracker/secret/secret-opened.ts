export const SECRET_TITLES = {
  'own-card': 'Secret cards',
  rival: 'A rival’s card',
  'pass-on': 'Damage to pass on',
  'take-hit': 'Damage from another phone',
} as const;

export interface SecretOpened {
  readonly sheet: keyof typeof SECRET_TITLES;
  readonly carId?: number;
  /** The link that opened it. */
  readonly query?: string;
}

export const isSecretSheet = (opened: { readonly sheet: string }): opened is SecretOpened =>
  opened.sheet in SECRET_TITLES;

export const SECRET_LINKS = {
  keys: ['color', 'size', 'cf', 'profile', 'style', 'people', 'hit', 'to'],
  read: (query: URLSearchParams): SecretOpened => ({
    sheet: query.has('hit') || query.has('to') ? 'take-hit' : 'rival',
    query: String(query),
  }),
};
