import { createContext } from 'preact';
import type { Choices } from '@/core/switches';

export interface ToolSurroundings {
  /** Whose rules a cite means. */
  readonly game: string;
  /** False until the inputs are known, and while one of them cannot be read. */
  readonly hasAnswer: boolean;
  readonly choices?: Choices;
  /** A calculator in a tracker's sheet. */
  readonly isInTracker?: boolean;
  /** A field says here, by its label, whether its text is unreadable. */
  readonly reportInvalid?: (label: string, isInvalid: boolean) => void;
}

export const ToolContext = createContext<ToolSurroundings>({ game: '', hasAnswer: true });
