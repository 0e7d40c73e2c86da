import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skipping } from '@/core/answering';
import { run } from '@/core/procedure';
import { sum } from '@/core/round';
import { keepControl } from '@/games/car-wars/rules/keep-control';
import { enemyFire, hazard, STEERING } from '@/games/car-wars/rules/maneuvers';
import { inputsOf, tableOf } from '../../../../../tests/support/table';
import { blowOf, harmOf } from '../../rules/armor';
import { plateOn, platesOf } from '../../rules/bill';
import { resolveCrash, struckFaces } from '../../rules/collision';
import { crewMember } from '../../rules/blank-design';
import { drive } from '../../rules/fight/driving';
import { fire } from '../../rules/fight/firing';
import { takeHit } from '../../rules/fight/hits';
import { ram } from '../../rules/fight/ramming';
import { TASKS } from '../../rules/fight/tasks';
import { startFight, withVehicle } from '../../rules/fight/vehicle';
import { STOCK_DESIGNS, weightOf } from '../../rules/samples';
import { resolveShot, verdictOn } from '../../rules/shot';
import { WEAPONS } from '../../rules/weapons';
import { ARMOR, diceKeys, settledFrom } from '../armor/armor-fields';
import { COLLISION, crashFrom, metalFrom } from '../collision/collision-fields';
import { checkFrom, CONTROL } from '../control/control-fields';
import { shotFrom, TO_HIT } from '../to-hit/to-hit-fields';
import { FIGHT_FORMAT } from './fight-format';
import { armorPreset, crashPreset, shotPreset } from './presets';

const [ROAN, BIKE] = ['roan', 'hummingbird'].map((id) => STOCK_DESIGNS.find((each) => each.id === id));
const OUTFIT = { name: 'Outfit', design: { ...BIKE.design, sidecar: 'heavy-sidecar', sidecarArmor: 3 } };

const entrant = fc.constantFrom(...STOCK_DESIGNS, OUTFIT);
const die = fc.integer({ min: 1, max: 6 });
const mph = fc.integer({ min: 0, max: 20 }).map((steps) => steps * 5);
const side = fc.constantFrom('left', 'right');
const choices = fc.record({
  'chassis-and-crossbow/skin-and-armor': fc.constantFrom('adds', 'higher'),
  'chassis-and-crossbow/mount-penalty': fc.constantFrom('replaces', 'adds'),
  'chassis-and-crossbow/pike-dice': fc.constantFrom('full', 'begun'),
});

function tableWith(entrants, speeds, readings) {
  const fight = speeds.reduce((before, mph, i) => withVehicle(before, i + 1, { mph }), startFight(entrants));
  return tableOf({ tasks: TASKS, format: FIGHT_FORMAT }, fight, readings);
}

/** Answers every question, and skips a crash that no roll could avoid. All harm is put on the engine, which counts it up. */
function settle(table, { face, dice = [], breach }) {
  const left = [...dice];
  for (let asked = table.question(); asked; asked = table.question()) {
    const option = (name) => asked.options.findIndex((each) => each.toLowerCase().startsWith(name)) + 1;
    const answers = {
      side: () => option(face),
      damage: () => left.shift(),
      breach: () => breach[table.state.due[0].vehicleId],
      inside: () => option('engine'),
      control: () => 6,
    };
    if (asked.id.startsWith('crash')) table.change(skipping(TASKS));
    else table.answer(answers[asked.id]());
  }
  expect(left).toEqual([]);
}

const marked = ({ plates, damageTaken }, face) => ({
  armor: plateOn(plates, face).points,
  harm: damageTaken.engine ?? 0,
});

test('a shot in the tracker, a tap on the side that is hit, and the calculators all leave the same marks', () => {
  const cases = fc.record({
    weapon: fc.constantFrom(...Object.keys(WEAPONS)),
    target: entrant,
    speeds: fc.tuple(mph, mph),
    face: fc.constantFrom('front', 'back', 'left', 'right', 'sidecar'),
    pike: fc.constantFrom('thrust', 'set', 'charge'),
    roll: fc.integer({ min: 2, max: 12 }),
    faces: fc.tuple(die, die, die),
    breach: die,
    readings: choices,
  });
  let harmed = 0;
  fc.assert(
    fc.property(cases, ({ weapon, target, speeds, face, pike, roll, faces, breach, readings }) => {
      const { design } = face === 'sidecar' ? OUTFIT : target;
      const mounted = [{ mount: 'articulated', facing: 'front', weapon, shots: 5 }];
      const entrants = [
        { name: 'Firer', design: { ...ROAN.design, mounted, crew: [crewMember('driver'), crewMember('gunner')] } },
        { name: 'Target', design },
      ];
      const [shooting, tapping] = [0, 1].map(() => tableWith(entrants, speeds, readings));
      const [firer, struck] = shooting.state.vehicles;
      const arc = face === 'front' || face === 'back' ? face : 'side';
      const typed = `inches=2&skill=4&side=${arc}&pike=${pike}&collision-mph=${speeds[0]}`;

      const size = design.body.endsWith('cycle') ? 'cycle' : design.body.endsWith('compact') ? 'compact' : 'car';
      const link = `weapon=${weapon}&mount=articulated&target=${size}&own-mph=${speeds[0]}&target-mph=${speeds[1]}`;
      const alone = resolveShot(shotFrom(inputsOf(TO_HIT, `${typed}&${link}`)), readings);
      const shot = shotFrom(inputsOf(TO_HIT, typed, shotPreset(firer, firer.arms[0], struck)));
      expect(resolveShot(shot, readings).needed.value).toBe(alone.needed.value);

      const { points, hasSkin } = plateOn(platesOf(design), face);
      const rolled = `weapon=${blowOf(weapon, alone.damage)}&breach=${breach}&${faces.map((each, i) => `die-${i + 1}=${each}`).join('&')}`;
      const armor = inputsOf(ARMOR, `${rolled}&armor=${points}&skin=${Number(hasSkin)}`);
      const isHit = verdictOn(alone, roll);
      const { dealt, lost, harm } = isHit ? settledFrom(armor, readings) : { dealt: 0, lost: 0, harm: 0 };

      expect(shooting.change(fire(1, 0, { shot, isHit, targetId: 2 }))).toBeUndefined();
      settle(shooting, { face, dice: isHit ? diceKeys(armor).map((key) => armor[key]) : [], breach: { 2: breach } });
      if (isHit)
        tapping.change(takeHit(2, face, settledFrom(inputsOf(ARMOR, rolled, armorPreset(struck, face)), readings)));
      settle(tapping, {});
      for (const { state } of [shooting, tapping]) {
        expect(marked(state.vehicles[1], face)).toEqual({ armor: points - lost, harm });
        expect(state.vehicles[1].handling).toBe(struck.handling - enemyFire(dealt).difficulty);
      }
      harmed += Number(harm > 0);
    }),
    { numRuns: 150 },
  );
  expect(harmed).toBeGreaterThan(10);
});

test('a ram in the tracker and in the calculator gives the same armor, harm, speeds and hazards, or the same refusal', () => {
  const cases = fc.record({
    entrants: fc.tuple(entrant, entrant),
    speeds: fc.tuple(mph, mph),
    type: fc.constantFrom('rear', 'head-on', 't-bone', 'sideswipe'),
    opposed: fc.constantFrom(0, 1),
    side,
    faces: fc.array(die, { minLength: 35, maxLength: 35 }),
    breach: fc.record({ 1: die, 2: die }),
  });
  const seen = { refused: 0, harmed: 0 };
  fc.assert(
    fc.property(cases, ({ entrants, speeds, type, opposed, side, faces, breach }) => {
      const table = tableWith(entrants, speeds);
      const before = table.state.vehicles;
      const typed = `type=${type}&opposed=${opposed}&side=${side}`;
      const crash = crashFrom(inputsOf(COLLISION, typed, crashPreset(...before)));
      const struck = struckFaces(crashFrom(inputsOf(COLLISION, typed)));
      const filled = ['a', 'b'].map((who, i) => {
        const { design } = entrants[i];
        const { points } = plateOn(platesOf(design), struck[who]);
        return `${who}-mph=${speeds[i]}&${who}-lb=${weightOf(design)}&${who}-armor=${points}&${who}-cage=${Number(design.hasRollCage)}`;
      });
      const unrolled = inputsOf(COLLISION, [typed, ...filled].join('&'));
      const { refusal, dice, after } = resolveCrash(crashFrom(unrolled));
      const values = { ...unrolled, roll: sum(faces.slice(0, dice.count)) };

      expect(table.change(ram({ a: { id: 1 }, b: { id: 2 } }, { crash, shown: values.roll }))).toBe(refusal);
      if (refusal) return void seen.refused++;
      settle(table, { breach });
      for (const [i, who] of ['a', 'b'].entries()) {
        const { lost, through } = metalFrom(values, who);
        const harm = harmOf(through.value, breach[i + 1]);
        const vehicle = table.state.vehicles[i];
        expect(marked(vehicle, struck[who])).toEqual({ armor: values[`${who}-armor`] - lost, harm });
        expect(vehicle).toMatchObject({
          mph: after(values.roll)[who].mph,
          handling: Math.max(-6, before[i].handling - after(values.roll)[who].hazard),
        });
        seen.harmed += Number(harm > 0);
      }
    }),
    { numRuns: 150 },
  );
  expect(Math.min(seen.refused, seen.harmed)).toBeGreaterThan(10);
});

test('a maneuver or hazard asks for the same dice in the tracker as in the calculator, and ends in the same crash', () => {
  const cases = fc.record({
    entrant,
    mph: mph.map((speed) => speed + 20),
    handling: fc.integer({ min: -6, max: 1 }),
    skill: fc.nat(2),
    wounded: fc.constantFrom(0, 1),
    road: fc.nat(2),
    upset: fc.oneof(
      fc.constantFrom(...STEERING),
      die.map((difficulty) => hazard('Bump', difficulty)),
    ),
    control: die,
    crash: fc.integer({ min: 2, max: 12 }),
  });
  const seen = new Set();
  fc.assert(
    fc.property(cases, ({ entrant, mph, handling, skill, wounded, road, upset, control, crash }) => {
      const table = tableWith([entrant], [mph]);
      const crew = table.state.vehicles[0].crew.map((person) => ({ ...person, damagePoints: 3 - wounded }));
      table.state = withVehicle(table.state, 1, { handling, driverSkill: skill, road, crew });
      table.change(drive(1, upset));

      const difficulty = upset.difficulty + road;
      const status = Math.max(-6, handling - difficulty);
      const link = new URLSearchParams({ mph, status, difficulty, cause: upset.cause, skill, wounded });
      const check = checkFrom(inputsOf(CONTROL, String(link)));
      const answers = [];
      let alone;
      while ((alone = run(keepControl(check), answers)).question) {
        expect(table.question()).toEqual(alone.question);
        answers.push({ value: alone.question.id === 'control' ? control : crash });
        table.answer(answers.at(-1).value);
      }
      // What is left is the crash's own dice, and then any that follow from lost tires or wounds.
      const [task] = table.state.due;
      while (task && table.state.due[0]?.answers.length) {
        const asked = table.question();
        table.answer(asked.dice?.count ?? 1);
      }
      const result = alone.result.at(-1);
      const vehicle = table.state.vehicles[0];
      expect([vehicle.mph, vehicle.spoiledAim, vehicle.wipeout?.result]).toEqual([
        mph - (result?.lostMph ?? 0),
        alone.result.length > 1 ? 'wild' : result?.aim,
        result?.wipeout,
      ]);
      if (result?.wipeout !== 'vault') expect(vehicle.handling).toBe(status);
      seen.add(result?.name);
    }),
    { numRuns: 300 },
  );
  expect(seen.size).toBeGreaterThan(8);
});
