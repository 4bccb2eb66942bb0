// Student-style solutions that grow out of the starters. Each line begins with the stage that adds it.

import { readFileSync } from 'node:fs';
import { filesOf } from '../zips';
import { judge, folderWith, sourceOf } from './helpers';

const MOT = `
deal   System.out.println("Welcome to MOT!");
deal   int count = 5;
deal   for (int i = 0; i < count; i++) cardArray[i] = new Card();
deal   drawCards(game, cardArray);
draw   java.util.Scanner keyboard = new java.util.Scanner(System.in);
draw   while (true) {
ending     if (count == 1) { System.out.println("WINNER"); return; }
ending     boolean stuck = count == 9;
ending     for (int i = 1; i < count; i++) {
ending         if (cardArray[i].getNumber() == cardArray[0].getNumber()) stuck = false;
ending         if (cardArray[i].getColor().equals(cardArray[0].getColor())) stuck = false;
ending     }
ending     if (stuck) { System.out.println("LOSER"); return; }
draw       System.out.print("Pick a card to move to position 0 or enter 0 to get a new card: ");
draw       int pos = keyboard.nextInt();
ending     if (pos == 0 && count == 9) { System.out.println("LOSER"); return; }
draw       if (pos == 0) {
draw           if (count < 9) cardArray[count++] = new Card();
draw           drawCards(game, cardArray);
refuse     } else if (pos < 0 || pos >= count
refuse             || cardArray[pos].getNumber() != cardArray[0].getNumber()
refuse             && !cardArray[pos].getColor().equals(cardArray[0].getColor())) {
refuse         System.out.println("INVALID POSITION");
play       } else {
play           Card last = cardArray[count - 1];
play           cardArray[0] = cardArray[pos];
play           cardArray[pos] = last;
play           cardArray[count - 1] = null;
play           count--;
play           drawCards(game, cardArray);
draw       }
draw   }`;

const MYSTERY = `
deck     System.out.println("Welcome to the 21 card mystery...");
deck     String[] colors = {"red", "blue", "green", "yellow"};
deck     Square[] deck = new Square[52];
deck     for (int i = 0; i < 52; i++) deck[i] = new Square(0, 0, 60, colors[i / 13], false, "" + (i % 13 + 1));
display  show("The deck is:", deck, 13);
shuffle  for (int i = 0; i < 52; i++) {
shuffle      int other = (int) (Math.random() * 52);
shuffle      Square kept = deck[i];
shuffle      deck[i] = deck[other];
shuffle      deck[other] = kept;
shuffle  }
shuffle  show("After shuffling, the deck is:", deck, 13);
first-21 Square[] table = java.util.Arrays.copyOf(deck, 21);
first-21 show("Shuffled cards are:", table, 7);
first-21 java.util.Scanner keyboard = new java.util.Scanner(System.in);
first-21 System.out.print("Think of one of the cards.  Press enter when you're ready.");
first-21 keyboard.nextLine();
rounds   for (int round = 0; round < 3; round++) {
rounds       System.out.print("In the table above, which row (1, 2, or 3) is your card in? ");
rounds       int row = Integer.parseInt(keyboard.nextLine().trim()) - 1;
rounds       Square[] pile = new Square[21];
rounds       for (int i = 0; i < 21; i++) pile[i] = table[(row + 2 + i / 7) % 3 * 7 + i % 7];
rounds       for (int i = 0; i < 21; i++) {
rounds           table[i % 3 * 7 + i / 3] = pile[i];
rounds       }
rounds       show("Shuffled cards are:", table, 7);
rounds   }
reveal   System.out.println("Aha! Got it.  Your card is: " + name(table[10]));`;

const MYSTERY_METHODS = `
    static String name(Square card) {
        return card.getColor().charAt(0) + card.getLabel();
    }

    static void show(String heading, Square[] cards, int across) {
        System.out.println(heading);
        for (int i = 0; i < cards.length; i++) {
            System.out.printf(i % across == across - 1 ? "%3s%n" : "%3s ", name(cards[i]));
        }
    }
}
`;

/** Puts the lines of these stages in place of the starter's comments. */
function filledIn(starter, lines, stages) {
  const margin = /^\S+ +/.exec(lines.trim())[0].length;
  const code = lines
    .split('\n')
    .filter((line) => stages.includes(line.split(' ')[0]))
    .map((line) => ' '.repeat(8) + line.slice(margin));
  return starter.replace(/^ {8}\/\/[^]*?(?=\n {4}\})/m, () => code.join('\n'));
}

const starterOf = (file) => readFileSync(`media/starter/${file}`, 'utf8');

export const MOT_STAGES = ['deal', 'draw', 'refuse', 'play', 'ending'];
export const MYSTERY_STAGES = ['deck', 'display', 'shuffle', 'first-21', 'rounds', 'reveal'];

/** A line of each whole solution, and a beginner's slip in its place. */
export const MOT_BUG = {
  right: 'cardArray[pos] = last;',
  wrong: 'cardArray[pos].setColor(last.getColor());',
};
export const MYSTERY_BUG = {
  right: 'table[i % 3 * 7 + i / 3] = pile[i];',
  wrong: 'table[i] = pile[i];',
};

const withSlip = (code, bug) => (bug ? code.replace(bug.right, bug.wrong) : code);

/** The files that a student has changed by the end of these stages. */
export const motWork = (stages, bug) => ({
  'Card.java': sourceOf('mot/java-plain/Card.java'),
  'MotGame.java': withSlip(filledIn(starterOf('mot/MotGame.java'), MOT, stages), bug),
});

export const mysteryWork = (stages, bug) => ({
  'Board.java': withSlip(filledIn(starterOf('mystery21/Board.java'), MYSTERY, stages), bug).replace(
    /\}\s*$/,
    () => MYSTERY_METHODS,
  ),
});

export const checkWork = (game, work, by = judge) =>
  by(game, folderWith({ ...filesOf(`media/starter/${game}`), ...work }));
