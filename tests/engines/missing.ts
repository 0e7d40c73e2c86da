import { firefox } from './firefox';
import { webkit } from './webkit';

/** Stops the run if an engine is missing and REQUIRE_ENGINES is set. Otherwise the run ends by naming what it skipped. */
export default function checkEngines() {
  const missing = [webkit, firefox]
    .filter(({ isInstalled }) => !isInstalled)
    .map(({ name, packages }) => `${name} is not installed. On Debian: sudo apt-get install ${packages}`);
  if (missing.length && process.env.REQUIRE_ENGINES) throw new Error(missing.join('\n'));
  return () => missing.forEach((line) => console.log(`\nSKIPPED: ${line}`));
}
