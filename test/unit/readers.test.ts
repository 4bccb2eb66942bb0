import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import * as motReader from '../../src/assignments/mot/read';
import { motReferee } from '../../src/assignments/mot/referee';
import * as trickReader from '../../src/assignments/mystery21/read';
import { plainText } from '../../src/check/read/text';
import { fixture } from '../samples';

const reply = (text) => ({ text: plainText(text), ending: 'asks' });
const line = (label, seen, words = (value) => value) =>
  seen ? [`${label}${seen.isExact ? '' : '?'}: ${words(seen.value)}`] : [];
const quote = (label, text) => (text === undefined ? [] : [`${label}: ${text}`]);

const READERS = {
  mot(output) {
    const [first, ...later] = output.split(/^<<< (.*)\n/m);
    let [turn, text] = [undefined, first];
    for (let at = 0; at < later.length; at += 2) {
      const step = turn
        ? motReferee.move(turn, later[at - 2], reply(text))
        : motReferee.opening(reply(text));
      [turn, text] = [step.next, later[at + 1]];
    }
    const seen = motReader.readReply(reply(text), turn?.style ?? motReader.NO_STYLE);
    const listings = seen.listings.toSorted(
      (a, b) => a.isExact - b.isExact || a.value.length - b.value.length,
    );
    return [
      ...line('cards', listings.at(-1), (cards) => cards.join(', ')),
      ...Object.values(seen.said).flatMap((said) => line('said', said)),
      ...quote('unreadable', seen.unreadableRow),
      ...quote('numbered from 1', seen.numberedFromOne),
      ...line('question', seen.question),
    ];
  },

  mystery21(output) {
    const seen = trickReader.readReply(reply(output));
    const inShort = (rows) =>
      `${rows[0][0]} to ${rows.flat().at(-1)} in rows of ${rows.map(({ length }) => length)}`;
    return [
      ...seen.decks.flatMap((deck) => line('deck', deck, inShort)),
      ...seen.layouts.flatMap((layout) => line('layout', layout, inShort)),
      ...seen.named.flatMap((named) => line('named', named)),
      ...line('variant', seen.variant),
      ...line('answers', seen.question, (answers) => answers.join(' ')),
    ];
  },
};

for (const [game, read] of Object.entries(READERS)) {
  describe(`the reader of ${game}`, () => {
    for (const name of readdirSync(`test/fixtures/outputs/${game}`)) {
      it(name, () => {
        const [output, reading] = fixture(`outputs/${game}/${name}`).split('--- reads as\n');
        assert.equal(read(output).join('\n'), reading.trimEnd());
      });
    }
  });
}
