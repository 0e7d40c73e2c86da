import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SheetProps } from '@/ui/tracker/host';
import { isRacing, type Contest } from '../../rules/countdown-tracks';
import { vehicleOf, type Game } from '../../rules/game';
import { contestFor, makeMove } from '../../rules/race-changes';
import { takeHit } from '../../rules/vehicle-changes';
import Move from '../move/Move';
import { movePreset } from '../move/move-inputs';
import { hitPreset } from '../v-harm/v-harm-inputs';
import VHarm from '../v-harm/VHarm';
import { ContestChoice } from './ContestChoice';
import type { Opened } from './opened';
import { RaceSetUp } from './RaceSetUp';
import { VehicleEditor } from './VehicleEditor';

function MoveSheet({ state: game, opened: { id }, host }: SheetProps<Game, Opened>): JSX.Element {
  const vehicle = vehicleOf(game, id);
  const [chosen, choose] = useState<Contest>();
  const isOn = isRacing(game.tracks);
  const contest = isOn ? (chosen ?? contestFor(game, vehicle)) : game.contest;
  return (
    <div class="heist-sheet">
      {isOn ? (
        <ContestChoice tracks={game.tracks} contest={contest} onChange={choose} />
      ) : (
        <p class="source">No race is under way, so the result goes only in the log.</p>
      )}
      {contest && (
        <Move preset={movePreset(game, vehicle)} onResult={(result) => host.finish(makeMove(result, contest, id))} />
      )}
    </div>
  );
}

export default function Sheets(props: SheetProps<Game, Opened>): JSX.Element {
  const { state: game, opened, host } = props;
  const vehicle = vehicleOf(game, opened.id);
  if (opened.sheet === 'move') return <MoveSheet {...props} />;
  if (!vehicle) return <RaceSetUp game={game} host={host} />;
  if (opened.sheet === 'edit') return <VehicleEditor vehicle={vehicle} fleet={game.vehicles} host={host} />;
  return <VHarm preset={hitPreset(vehicle)} onResult={(hit) => host.finish(takeHit(vehicle.id, hit))} />;
}
