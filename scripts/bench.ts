// npm run bench [-- PART…]

import { bundle } from './lib/bundle';
import { findCompilers } from './lib/compilers';
import { main, run } from './lib/system';
import { packVsix, WORKING_VSIX } from './lib/vsix';

main(async () => {
  await bundle();
  await findCompilers();
  packVsix(WORKING_VSIX);
  run(process.execPath, ['--import', 'tsx', 'test/bench/run.ts', ...process.argv.slice(2)]);
});
