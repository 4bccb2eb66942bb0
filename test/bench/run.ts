import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { packVsix, WORKING_VSIX } from '../../scripts/lib/vsix';
import { Editor } from '../../scripts/lib/workbench';
import { checker, transcriptPauses, transcripts, twins } from './checker';
import { causes, checkingAgain, compileError } from './explaining';
import { grading, largeClass } from './grading';
import { firstCards, playingClicks } from './playing';
import { record } from './record';
import { coach, idling, memory, sizes } from './resources';
import { clicking, longGames, opening } from './speed';

const PARTS = {
  sizes,
  opening,
  clicking,
  longGames,
  idling,
  coach,
  record,
  memory,
  firstCards,
  playingClicks,
  checker,
  compileError,
  checkingAgain,
  causes,
  twins,
  transcripts,
  transcriptPauses,
  grading,
  largeClass,
};

async function run(names) {
  const helpers = ['floor', 'probe'].map((name) => {
    packVsix(resolve(`out/${name}.vsix`), `test/bench/${name}`);
    return resolve(`out/${name}.vsix`);
  });
  console.log(
    `${cpus().length} × ${cpus()[0].model}, ${process.platform}, Node ${process.version}`,
  );
  for (const name of names) {
    if (!PARTS[name]) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
    const needsEditor = PARTS[name].length > 0;
    const editor = needsEditor && (await Editor.start({ extensions: [WORKING_VSIX, ...helpers] }));
    try {
      await PARTS[name](editor);
    } finally {
      if (editor) await editor.stop();
    }
  }
}

run(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS));
