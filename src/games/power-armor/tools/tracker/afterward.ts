import type { Afterward } from '@/ui/tracker/ending';
import { rematch } from '../../rules/fight/rematch';
import type { Fight } from '../../rules/fight/fight';

export const AFTERWARD: Afterward<Fight> = { title: () => 'Power Armor', rematch };
