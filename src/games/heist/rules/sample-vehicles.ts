import { BARE_VEHICLE, editedVehicle, KNOWN_SIZES, type Vehicle } from './vehicles';

const [COMPACT, SUV] = KNOWN_SIZES;

export interface SampleVehicle {
  readonly id: string;
  readonly name: string;
  readonly vehicle: Vehicle;
}

function sample(id: string, known: (typeof KNOWN_SIZES)[number], strengths: string, weaknesses: string): SampleVehicle {
  const { example: name, size, mods } = known;
  const vehicle = editedVehicle(
    { ...BARE_VEHICLE, id: 0, name },
    { size, mods: mods.join(', '), strengths, weaknesses },
  );
  return { id, name, vehicle };
}

/** The chapter's two examples, with its mods. It gives them no tags, so those are our choice, and Nimble is our word. */
export const SAMPLE_VEHICLES = [
  sample('le-car', COMPACT, 'Nimble', 'Loud'),
  sample('ml550', SUV, 'Off-road', 'Guzzler'),
];
