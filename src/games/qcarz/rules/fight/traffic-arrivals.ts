import { choose, happens, roll, type Procedure } from '@/core/procedure';
import { trafficStart } from '../road/passing-traffic';
import { PERCENTILE, TRAFFIC_DIE, trafficAppears, trafficRow } from '../traffic/generating-traffic';
import { vehicleFromTraffic } from '../vehicle/from-traffic';
import { enterAsTraffic } from './arrivals';
import type { Car, Fight } from './fight';

export const BACKUP = { rounds: 5, cruisers: 2 } as const;

export function* rollTraffic(fight: Fight, player: Car): Procedure {
  const amount = fight.trafficAmount;
  const prompt = `Traffic appears on less than ${amount}`;
  const appearsOn = (face: number): boolean => trafficAppears(face, amount);
  if (!(yield* happens('traffic', prompt, 'rule:generating-traffic', TRAFFIC_DIE, appearsOn))) return;
  const percentile = yield* roll(
    'kind',
    'Which traffic? Tens, then ones; 00 is 100',
    'rule:generating-traffic',
    PERCENTILE,
  );
  const { id } = trafficRow(percentile);
  yield enterAsTraffic(fight, id, yield* trafficStart(fight, player, vehicleFromTraffic(id).name));
}

export function* callBackup(fight: Fight): Procedure {
  if (
    yield* choose('backup', 'Police backup is due', 'rule:the-law', [`Add ${BACKUP.cruisers} cruisers`, 'Call it off'])
  )
    fight.backupRounds = null;
  else for (let i = 0; i < BACKUP.cruisers; i++) yield enterAsTraffic(fight, 'police-cruiser');
}
