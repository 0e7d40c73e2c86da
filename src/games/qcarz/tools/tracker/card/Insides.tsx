import type { ComponentChildren, JSX } from 'preact';
import type { Car } from '../../../rules/fight/fight';
import { SIDE_NAMES } from '../../../rules/vehicle/sides';
import { isIntact, type Part, type Weapon } from '../../../rules/vehicle/vehicle';
import { conditionOf } from '../../../rules/vehicle/wounds';

/** Its tint drains with its hits, as a side's does. */
function mark({ name, hits, full }: Part, label: ComponentChildren, kind = ''): JSX.Element {
  return (
    <li
      class={`${kind}${hits ? '' : ' gone'}`}
      style={{ '--left': `${Math.min(100, (100 * hits) / (full || 1))}%` }}
      title={`${name}: ${hits} of ${full} hits`}
    >
      {label}
    </li>
  );
}

function weaponText({ name, mount, hits, full, magazines }: Weapon): string {
  const code = name.replace(new RegExp(`( ${mount})?( \\d+)?$`), '');
  const where = mount === 'hand' ? '' : ` ${SIDE_NAMES[mount].charAt(0)}`;
  const shots = magazines.map((magazine) => magazine.shots).join('+');
  return hits ? `${code}${where}${hits < full ? ` [${hits}]` : ''} (${shots})` : code + where;
}

const hidden = (text: string): JSX.Element => <span class="visually-hidden">{text}</span>;

/** The crew, the works and the weapons, a small mark each. Weapons in the same state share one. */
export function Insides({ car: { crew, engines, tank, weapons } }: { readonly car: Car }): JSX.Element {
  const texts = weapons.map(weaponText);
  return (
    <ul class="parts">
      {crew.map((person) =>
        mark(
          person,
          <>
            {person.name.charAt(0)}
            {hidden(`${person.name.slice(1)} ${conditionOf(person.hits)},`)} {person.hits}
          </>,
          'person',
        ),
      )}
      {engines.map((engine) => mark(engine, `Engine ${engine.hits}`))}
      {tank && mark(tank, `Tank ${tank.hits}`)}
      {weapons.map((weapon, i) => {
        const count = texts.filter((text) => text === texts[i]).length;
        const label = (
          <>
            {count > 1 && `${count}× `}
            {texts[i]}
            {!isIntact(weapon) && hidden(' destroyed')}
          </>
        );
        return texts.indexOf(weaponText(weapon)) === i && mark(weapon, label);
      })}
    </ul>
  );
}
