import type { Random } from '../../core/random';
import { lines } from '../../core/text';
import { Card } from './card';

/** Calls every method of Card and reports what really came back. */
export function demonstrateCard(random?: Random): string {
  const [a, b] = [new Card(random), new Card(random)];
  const report = (call: string, result: Card | string | number | boolean): string =>
    `${call.padEnd(24)}${result.toString()}`;
  const setColor = (name: string, card: Card, color: string): string => {
    card.setColor(color);
    return report(`${name}.setColor("${color}")`, card);
  };
  const setNumber = (name: string, card: Card, number: number): string => {
    card.setNumber(number);
    return report(`${name}.setNumber(${number})`, card);
  };

  return lines(
    'A new card is random:',
    report('a = new Card()', a),
    report('b = new Card()', b),
    report('a.getColor()', a.getColor()),
    report('a.getNumber()', a.getNumber()),
    report('a.toString()', a.toString()),
    'A valid value changes the card:',
    setColor('a', a, 'red'),
    setNumber('a', a, 4),
    'An invalid value does not change it:',
    setColor('a', a, 'purple'),
    setNumber('a', a, 0),
    setNumber('a', a, 10),
    'Equal cards share both colour and number:',
    setColor('b', b, 'red'),
    setNumber('b', b, 9),
    report('a.equals(b)', a.equals(b)),
    setNumber('b', b, 4),
    report('a.equals(b)', a.equals(b)),
  );
}
