import type { JSX } from 'preact';
import { changedAt } from '@/core/lists';
import { PERSON } from '@/games/car-wars/rules/people';
import { Select } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { ItemRow } from '@/ui/garage/ItemRow';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { crewName, type Carried, type CrewMember } from '../../rules/design';
import { crewMember } from '../../rules/blank-design';
import { carriedLoad } from '../../rules/limits';
import { usesAmmunition, usualShots, WEAPONS, type HandWeaponId } from '../../rules/weapons';
import { HandWeaponPicker } from '../HandWeaponPicker';
import { FIELDS, LONGEST_LIST } from './design-fields';
import type { Editing } from './editing';

const carrying = (weapon: HandWeaponId): Carried => ({ weapon, shots: usualShots(WEAPONS[weapon]) });

interface MemberProps {
  readonly name: string;
  readonly member: CrewMember;
  readonly change: (changes: Partial<CrewMember>) => void;
  readonly remove?: () => void;
}

function Member({ name, member, change, remove }: MemberProps): JSX.Element {
  const { weapons } = member;
  const changeWeapon = (index: number, changes: Partial<Carried>): void =>
    change({ weapons: changedAt(weapons, index, changes) });
  return (
    <Group label={name}>
      {weapons.map(({ weapon, shots }, i) => (
        <ItemRow name={WEAPONS[weapon].name} onRemove={() => change({ weapons: weapons.toSpliced(i, 1) })}>
          <Select field={FIELDS.handWeapon} value={weapon} onChange={(chosen) => changeWeapon(i, carrying(chosen))} />
          {usesAmmunition(WEAPONS[weapon]) && (
            <NumberInput
              field={FIELDS.shots}
              label={WEAPONS[weapon].isOneShot ? 'How many' : undefined}
              value={shots}
              onChange={(count) => changeWeapon(i, { shots: count })}
            />
          )}
        </ItemRow>
      ))}
      <Flag
        field={FIELDS.hasBodyArmor}
        value={member.hasBodyArmor}
        onChange={(hasBodyArmor) => change({ hasBodyArmor })}
      />
      <Flag
        field={FIELDS.hasExtinguisher}
        value={member.hasExtinguisher}
        onChange={(hasExtinguisher) => change({ hasExtinguisher })}
      />
      <div class="fields full">
        {weapons.length < LONGEST_LIST && (
          <HandWeaponPicker
            label="Add a weapon"
            onPick={(weapon) => change({ weapons: [...weapons, carrying(weapon)] })}
          />
        )}
        {remove && (
          <button type="button" onClick={remove}>
            Remove {member.role}
          </button>
        )}
      </div>
      <p class="source">
        Carries {carriedLoad(member)} of {PERSON.carriesGrenadeEquivalents}{' '}
        <CiteLink cite="rule:car-wars/people">grenade equivalents</CiteLink>.
      </p>
    </Group>
  );
}

export function CrewEditor({ design, edit }: Editing): JSX.Element {
  const { crew } = design;
  return (
    <>
      {crew.map((member, i) => (
        <Member
          name={crewName(design, i)}
          member={member}
          change={(changes) => edit({ crew: changedAt(crew, i, changes) })}
          remove={i ? () => edit({ crew: crew.toSpliced(i, 1) }) : undefined}
        />
      ))}
      {(['gunner', 'passenger'] as const).map((role) => (
        <button
          type="button"
          disabled={crew.length >= LONGEST_LIST}
          onClick={() => edit({ crew: [...crew, crewMember(role)] })}
        >
          Add {role}
        </button>
      ))}
    </>
  );
}
