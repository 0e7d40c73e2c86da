import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '@/browser/download';
import { everythingSaved, makeBackup } from '@/saves/backup-file';
import { readBackup } from '@/saves/read-backup';
import { contentsText, importReport } from '@/saves/backup-report';
import { KEY_PREFIX, keysUnder } from '@/saves/keys';
import { restore } from '@/saves/restore';
import { askToPersist, removeSave } from '@/saves/store';
import { watchSaves } from '@/saves/watch';
import { Sheet } from '../Sheet';
import { FileButton } from './FileButton';

interface Report {
  readonly lines: readonly string[];
  readonly isProblem: boolean;
}

function exportFile(): void {
  download('glovebox-backup', makeBackup(everythingSaved()));
  askToPersist();
}

async function importFile(file: File): Promise<Report> {
  const backup = await readBackup(file);
  if ('problem' in backup) return { lines: [`This file ${backup.problem}. Nothing was changed.`], isProblem: true };
  const restored = restore(backup.value);
  return { lines: importReport(restored), isProblem: restored.some(({ outcome }) => outcome === 'refused') };
}

export default function Backup(): JSX.Element {
  const [keys, setKeys] = useState<readonly string[]>();
  const [report, setReport] = useState<Report>();
  const [isClearing, setClearing] = useState(false);
  const recount = (): void => setKeys(keysUnder(KEY_PREFIX));
  useEffect(() => {
    recount();
    return watchSaves(recount);
  }, []);
  const finish = (done: Report): void => {
    setReport(done);
    setClearing(false);
    recount();
  };
  const clear = (): void => {
    keysUnder(KEY_PREFIX).forEach(removeSave);
    finish({ lines: ['Everything saved on this device has been cleared.'], isProblem: false });
  };
  const lines = report?.lines.map((line) => <p key={line}>{line}</p>);
  return (
    <fieldset class="backup" disabled={!keys}>
      <p>
        Saved on this device: <output name="saved">{keys && `${contentsText(keys)}.`}</output>
      </p>
      <div class="actions">
        <button type="button" class="primary" onClick={exportFile}>
          Export a backup
        </button>
        <FileButton label="Import a backup" onFile={(file) => importFile(file).then(finish)} />
        <button type="button" disabled={!keys?.length} onClick={() => setClearing(true)}>
          Clear this device
        </button>
      </div>
      <div role="status">{report && !report.isProblem && <div class="notice">{lines}</div>}</div>
      {report?.isProblem && (
        <div class="problem" role="alert">
          {lines}
        </div>
      )}
      {isClearing && (
        <Sheet title="Clear this device?" onClose={() => setClearing(false)}>
          <p>This deletes {contentsText(keys ?? [])}. Only a backup file can bring them back.</p>
          <div class="actions">
            <button type="button" onClick={clear}>
              Delete everything
            </button>
            <button type="button" class="primary" onClick={() => setClearing(false)}>
              Keep it all
            </button>
          </div>
        </Sheet>
      )}
    </fieldset>
  );
}
