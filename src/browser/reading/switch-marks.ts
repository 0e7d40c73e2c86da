import { chooseReadings, readChoices, UNREADABLE_RULINGS, watchChoices } from '@/saves/table-rulings';
import { currentUrl } from '../address';
import { element } from '../element';
import { toast } from '../toast';

function markChoice(form: HTMLFieldSetElement, id: string, chosen: string | undefined): void {
  const { standard } = form.dataset;
  form.disabled = false;
  for (const input of form.querySelectorAll('input')) {
    input.checked = input.value === (chosen ?? standard);
    input.onchange = () =>
      toast(chooseReadings({ [id]: input.value === standard ? undefined : input.value }) ?? 'Saved for your table.');
  }
}

function markRule(line: HTMLElement, reading: string | undefined): void {
  line.dataset.standardText ??= line.textContent;
  line.className = reading ? 'notice' : 'source';
  line.textContent = reading ? `Your table plays it differently: ${reading}` : line.dataset.standardText;
}

/** A reading that the link carries is shown under the page's answer, and changes nothing saved. */
function markLinked(place: HTMLElement, reading: string): void {
  const notice = element('p', { className: 'notice linked' }, `The table that sent this link plays: ${reading}`);
  place.closest('main')?.querySelector('.lead')?.after(notice);
}

/** Shows the table's choices on a ruling's page and beside its rule, and notes them there for Share. */
export function markSwitches(): void {
  const choices = readChoices();
  if (!choices) toast(UNREADABLE_RULINGS);
  for (const notice of document.querySelectorAll('.linked')) notice.remove();
  for (const place of document.querySelectorAll<HTMLElement>('[data-switch]')) {
    const { switch: id = '', key = '', readings = '{}' } = place.dataset;
    const texts = new Map(Object.entries<string>(JSON.parse(readings)));
    const chosen = choices?.[id];
    const reading = texts.get(chosen ?? '');
    if (reading) Object.assign(place.dataset, { chosen, reading });
    else delete place.dataset.chosen;
    if (place instanceof HTMLFieldSetElement) markChoice(place, id, chosen);
    else markRule(place, reading);
    const linked = texts.get(currentUrl().searchParams.get(key) ?? '');
    if (linked && linked !== reading) markLinked(place, linked);
  }
}

watchChoices(markSwitches);
