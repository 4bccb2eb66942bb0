import { requireTool } from '../../compile';
import type { Builder } from '../../program';

export const PYTHON_ENV = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' };

export const buildPython: Builder = (file) => {
  // On Windows, python3 is often only a link to the Store.
  const names = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];
  return Promise.resolve({ words: [requireTool(names, 'Python 3'), file], env: PYTHON_ENV });
};
