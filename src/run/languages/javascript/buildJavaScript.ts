import { findProgram } from '../../findProgram';
import type { Builder } from '../../program';

export const buildJavaScript: Builder = (file) =>
  // Without Node on PATH, the editor's own program can act as one.
  Promise.resolve({
    words: [findProgram(['node']) ?? process.execPath, file],
    env: { ELECTRON_RUN_AS_NODE: '1' },
  });
