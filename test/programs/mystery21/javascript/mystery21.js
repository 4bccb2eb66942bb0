// The 21 card trick for Node, with async and await.
const readline = require('node:readline/promises');

const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function show(heading, cards, perLine) {
  console.log('\n' + heading);
  for (let i = 0; i < cards.length; i += perLine) {
    console.log(cards.slice(i, i + perLine).join('\t'));
  }
}

async function main() {
  const deck = [];
  for (const color of ['r', 'b', 'g', 'y']) {
    for (let number = 1; number <= 13; number++) deck.push(color + number);
  }
  show('A new deck:', deck, 13);
  for (let i = deck.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  show('Shuffled:', deck, 13);

  let table = deck.slice(0, 21);
  show('Think of one of these cards:', table, 7);
  await rl.question('Press Enter when you have one. ');

  for (let round = 1; round <= 3; round++) {
    const row = Number(await rl.question('Which row is it in (1-3)? '));
    const rows = [table.slice(0, 7), table.slice(7, 14), table.slice(14)];
    const [chosen] = rows.splice(row - 1, 1);
    const pile = [...rows[0], ...chosen, ...rows[1]];
    table = [0, 1, 2].flatMap((r) => pile.filter((card, i) => i % 3 === r));
    show('Dealt again:', table, 7);
  }
  console.log(`\nYour card is ${table[10]}.`);
  rl.close();
}

main();
