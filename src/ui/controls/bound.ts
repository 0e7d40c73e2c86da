import type { Field } from '@/core/fields';

/** What a control needs: a field, its value, and where a new value goes. */
export interface Bound<Of extends Field> {
  readonly field: Of;
  readonly value: Of['default'];
  readonly onChange: (value: Of['default']) => void;
  /** The link key, if it has one. */
  readonly name?: string;
  /** Whether the value is at rest, where that is not simply the field's default. */
  readonly isDefault?: boolean;
  /** In place of the field's own. */
  readonly label?: string;
}
