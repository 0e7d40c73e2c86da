import { chooseReadings, readChoices, UNREADABLE_RULINGS, watchChoices } from '@/saves/table-rulings';
import { toast } from './toast';

function markChoice(form: HTMLFieldSetElement, id: string, chosen: string | undefined): void {
  const { standard } = form.dataset;
  form.disabled = false;
  for (const input of form.querySelectorAll('input')) {
    input.checked = input.value === (chosen ?? standard);
    input.onchange = () =>
      toast(chooseReadings({ [id]: input.value === standard ? undefined : input.value }) ?? 'Saved for your table.');
  }
}

function markRule(line: HTMLElement, chosen: string | undefined): void {
  const reading = chosen && (JSON.parse(line.dataset.readings ?? '{}') as Record<string, string>)[chosen];
  line.dataset.standardText ??= line.textContent;
  line.className = reading ? 'notice' : 'source';
  line.textContent = reading ? `Your table plays it differently: ${reading}` : line.dataset.standardText;
}

/** Shows the table's choices on a ruling's page and beside its rule. */
export function markSwitches(): void {
  const choices = readChoices();
  if (!choices) toast(UNREADABLE_RULINGS);
  for (const place of document.querySelectorAll<HTMLElement>('[data-switch]')) {
    const id = place.dataset.switch ?? '';
    if (place instanceof HTMLFieldSetElement) markChoice(place, id, choices?.[id]);
    else markRule(place, choices?.[id]);
  }
}

watchChoices(markSwitches);
