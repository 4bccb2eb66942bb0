import { join } from 'node:path';
import { name, version } from '../package.json';
import { bundle } from './lib/bundle';
import { main, ROOT } from './lib/system';
import { packVsix } from './lib/vsix';

main(async () => {
  const file = `${name}-${version}.vsix`;
  await bundle();
  packVsix(join(ROOT, file));
  console.log(`Wrote ${file}`);
});
