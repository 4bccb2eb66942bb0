package motgame;

import java.util.Scanner;

// Program 7. Résumé of the rules: match the top card by color or by number.
public class MotGame
{
	static Card[] hand = new Card[9];
	static int size = 0;

	public static void main(String[] args)
	{
		System.out.println("*** Mot, the café card game ***");
		while (size < 5)
			hand[size++] = new Card();

		while (true)
		{
			show();
			if (size == 1)
			{
				System.out.println("No cards left to play. WINNER");
				return;
			}
			int choice = ask();
			if (choice == 0 && size == 9)
			{
				show();
				System.out.println("No room for another card. LOSER");
				return;
			}
			if (choice == 0)
				hand[size++] = new Card();
			else if (isLegal(choice))
			{
				hand[0] = hand[choice];
				hand[choice] = hand[size - 1];
				hand[size - 1] = null;
				size--;
			}
			else
				System.out.println("INVALID POSITION");
		}
	}

	static int ask()
	{
		Scanner keyboard = new Scanner(System.in);
		System.out.println("Which card do you want to play? (1-8, or 0 to draw)");
		return keyboard.nextInt();
	}

	static boolean isLegal(int p)
	{
		if (p < 1 || p >= size)
			return false;
		return hand[p].getNumber() == hand[0].getNumber()
				|| hand[p].getColor().equals(hand[0].getColor());
	}

	static void show()
	{
		System.out.println();
		System.out.println("Here is your hand");
		for (int i = 0; i < size; i++)
			System.out.println(i + ": " + hand[i].toString());
	}
}
