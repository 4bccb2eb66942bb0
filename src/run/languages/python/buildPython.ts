import { requireTool } from '../../compile';
import type { Builder } from '../../program';

export const PYTHON_ENV = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' };

/** On Windows, python3 is often only a link to the Store. */
export const PYTHONS = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];

export const buildPython: Builder = (file) =>
  Promise.resolve({ words: [requireTool(PYTHONS, 'Python 3'), file], env: PYTHON_ENV });
