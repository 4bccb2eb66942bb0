// Mot for Node. Lines end the Windows way.
const readline = require('readline');

const randomBelow = (n) => Math.floor(Math.random() * n);

const colors = ['red', 'green', 'blue', 'yellow'];
const newCard = () => ({ color: colors[randomBelow(4)], number: randomBelow(9) + 1 });
const hand = [newCard(), newCard(), newCard(), newCard(), newCard()];
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function say(text) {
  process.stdout.write(text + '\r\n');
}

function showHand() {
  say('--- Your cards ---');
  hand.forEach((card, i) => say(`${i}: ${card.color} ${card.number}`));
}

function playable(card) {
  return card.color === hand[0].color || card.number === hand[0].number;
}

function finish(word) {
  say('Game over. Final cards:');
  hand.forEach((card, i) => say(`${i}: ${card.color} ${card.number}`));
  say(word + '!');
  rl.close();
}

function turn() {
  showHand();
  if (hand.length === 1) return finish('WINNER');
  if (hand.length === 9 && !hand.slice(1).some(playable)) return finish('LOSER');
  ask();
}

function ask() {
  rl.question('Position to discard, or 0 for a new card: ', (answer) => {
    const position = parseInt(answer);
    if (position === 0) {
      if (hand.length === 9) return finish('LOSER');
      hand.push(newCard());
    } else if (hand[position] && playable(hand[position])) {
      hand[0] = hand[position];
      hand[position] = hand[hand.length - 1];
      hand.pop();
    } else {
      say('INVALID POSITION');
      return ask();
    }
    turn();
  });
}

turn();
