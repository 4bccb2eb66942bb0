import java.util.*;

public class Board {

	static final String[] SUITS = { "red", "green", "blue", "yellow" };

	// A card is a number from 0 to 51.
	static String shortName(int card) {
		return SUITS[card / 13].substring(0, 1) + (card % 13 + 1);
	}

	static String longName(int card) {
		return SUITS[card / 13] + " " + (card % 13 + 1);
	}

	static void printDeck(List<Integer> deck) {
		for (int i = 0; i < deck.size(); i++) {
			System.out.print(shortName(deck.get(i)) + "\t");
			if (i % 13 == 12)
				System.out.println();
		}
		System.out.println();
	}

	static void printRows(int[][] rows) {
		System.out.println("========================================");
		for (int r = 0; r < 3; r++) {
			System.out.print("Row " + (r + 1) + ":");
			for (int card : rows[r])
				System.out.printf("%4s", shortName(card));
			System.out.println();
		}
		System.out.println("========================================");
	}

	static int askRow() {
		int answer;
		do {
			System.out.println("Tell me the row that holds your card [1-3]:");
			answer = new Scanner(System.in).nextInt();
		} while (answer < 1 || answer > 3);
		return answer - 1;
	}

	public static void main(String[] args) {
		Random rng = new Random();

		ArrayList<Integer> deck = new ArrayList<Integer>();
		for (int i = 0; i < 52; i++)
			deck.add(i);
		System.out.println("Here is a brand new pack:");
		printDeck(deck);
		Collections.shuffle(deck, rng);
		System.out.println("And now all mixed up:");
		printDeck(deck);

		int[][] rows = new int[3][7];
		for (int i = 0; i < 21; i++)
			rows[i / 7][i % 7] = deck.get(i);
		System.out.println("Memorize any one of these 21 cards.");
		printRows(rows);

		int[][] orders = { { 2, 0, 1 }, { 0, 1, 2 }, { 0, 2, 1 } };
		for (int turn = 1; turn <= 3; turn++) {
			System.out.println("Question " + turn + " of 3");
			ArrayList<Integer> pile = new ArrayList<Integer>();
			for (int r : orders[askRow()])
				for (int card : rows[r])
					pile.add(card);
			for (int c = 0; c < 7; c++)
				for (int r = 0; r < 3; r++)
					rows[r][c] = pile.remove(0);
			printRows(rows);
		}
		System.out.println("You were thinking of the " + longName(rows[1][3]) + "!");
		System.out.println("Thanks for playing.");
	}
}
