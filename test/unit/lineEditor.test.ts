import assert from 'node:assert/strict';
import { LineEditor } from '../../src/controller/lineEditor';

function type(...chunks) {
  let echo = '';
  const editor = new LineEditor((text) => (echo += text));
  const events = chunks.flatMap((data) => [...editor.feed(data)]);
  return { echo, events: events.map((event) => event.text ?? '<close>') };
}

describe('typing in the terminal', () => {
  it('echoes, and Backspace stops at the prompt', () => {
    assert.deepEqual(type('\x7f', '4', '\x7f', '3', '\r'), { echo: '4\b \b3\n', events: ['3'] });
  });

  it('takes pasted lines one by one, whatever ends them', () => {
    assert.deepEqual(type('3\r\n1\n1\r0').events, ['3', '1', '1']);
  });

  it('drops arrow keys and control codes', () => {
    assert.deepEqual(type('\x1b[A\x1bOP\x072\r'), { echo: '2\n', events: ['2'] });
  });

  it('types undo on Ctrl+Z and redo on Ctrl+Y, in place of a half-typed line', () => {
    assert.deepEqual(type('4\x1a\x19', '3\r'), {
      echo: '4\b \bundo\nredo\n3\n',
      events: ['undo', 'redo', '3'],
    });
  });

  it('closes on Ctrl+C, and on Ctrl+D only on an empty line', () => {
    assert.deepEqual(type('1\x04\r\x04').events, ['1', '<close>']);
    assert.deepEqual(type('1\x03\r').events, ['<close>']);
  });
});
