/** On paper these are all black, so a difference that matters needs a shape or a label too. */
export const TONES = { ink: 'currentColor', accent: 'var(--accent)', muted: 'var(--muted)' } as const;

export type Tone = keyof typeof TONES;

/** `solid` is the subject, `outline` anyone else, and `ghost` where something was or will be. */
export type Look = 'solid' | 'outline' | 'ghost';

interface Paint {
  readonly line: string;
  readonly body: string;
  readonly glass: string;
  readonly dashes?: string;
}

export const LOOKS: Record<Look, Paint> = {
  solid: { line: TONES.accent, body: TONES.accent, glass: 'var(--card)' },
  outline: { line: TONES.ink, body: 'var(--card)', glass: TONES.ink },
  ghost: { line: TONES.muted, body: 'var(--card)', glass: 'none', dashes: '3 2' },
};
