import java.util.Random;
import java.util.Scanner;

/** Mystery 21: finds the card that the user is thinking of. */
public class Board {
    Scanner keyboard = new Scanner(System.in);
    Random generator = new Random();
    String[] cardDeck = new String[52];
    String[] selectedCards = new String[21];

    public static void main(String[] args) {
        new Board();
    }

    public Board() {
        System.out.println("Program #4: Mystery 21 \nFebruary 7, 2011\n");
        System.out.println("Welcome to the 21 card mystery... \n");
        System.out.println("Choose a card at random and remember it. ");
        System.out.println("Then follow the instructions on the screen. \n");

        String[] colors = {"r", "b", "g", "y"};
        for (int i = 0; i < 52; i++) {
            cardDeck[i] = colors[i / 13] + (i % 13 + 1);
        }
        System.out.println("The deck is: ");
        display(cardDeck, 13);
        shuffle();
        System.out.println("After shuffling, the deck is: ");
        display(cardDeck, 13);

        System.out.println("\nSelecting the first 21 cards in the deck: ");
        for (int i = 0; i < 21; i++) {
            selectedCards[i] = cardDeck[i];
        }
        displaySelected();

        System.out.println("Think of one of the cards and remember it.  Press enter when you're ready.");
        keyboard.nextLine();

        for (int round = 1; round <= 3; round++) {
            if (round == 1) {
                System.out.println("To make it harder for me I'm going to reshuffle the cards, but first");
                System.out.println("I need a little help, since my mind-reading powers are limited.");
                System.out.print("In the table above, which row (1, 2, or 3) is your card in? ");
            } else if (round == 2) {
                System.out.println("Your mind is starting to become a bit clearer. Let me try to find the color.");
                System.out.print("In the table above, which row (1, 2, or 3) is your card in now? ");
            } else {
                System.out.println("I think I know now, but just to be sure, one last time. ");
                System.out.println("Center your thoughts on your card. ");
                System.out.print("Which row (1, 2, or 3) is your card in now? ");
            }
            int row = Integer.parseInt(keyboard.nextLine().trim());
            if (row == 1) {
                pickUpAndDeal(2, 1, 3);
            } else if (row == 2) {
                pickUpAndDeal(3, 2, 1);
            } else {
                pickUpAndDeal(2, 3, 1);
            }
            displaySelected();
        }

        System.out.print("\nAha! Got it. I placed your card in the center of the board.  ");
        System.out.printf("Your card is: %3s%n", selectedCards[10]);
        System.out.println("Press enter to exit the game...");
        keyboard.nextLine();
    }

    void shuffle() {
        for (int i = 0; i < 500; i++) {
            int index1 = generator.nextInt(52);
            int index2 = generator.nextInt(52);
            String temp = cardDeck[index1];
            cardDeck[index1] = cardDeck[index2];
            cardDeck[index2] = temp;
        }
    }

    // Picks up the rows in the order given, then deals them down the columns.
    void pickUpAndDeal(int first, int second, int third) {
        String[] cardsCopy = new String[21];
        for (int i = 0; i < 7; i++) {
            cardsCopy[i] = selectedCards[(first - 1) * 7 + i];
            cardsCopy[i + 7] = selectedCards[(second - 1) * 7 + i];
            cardsCopy[i + 14] = selectedCards[(third - 1) * 7 + i];
        }
        for (int i = 0; i < 21; i++) {
            selectedCards[(i % 3) * 7 + i / 3] = cardsCopy[i];
        }
    }

    void displaySelected() {
        System.out.println("\nShuffled cards are: ");
        display(selectedCards, 7);
        System.out.println();
    }

    void display(String[] cards, int perRow) {
        for (int i = 0; i < cards.length; i++) {
            System.out.printf("%3s ", cards[i]);
            if ((i + 1) % perRow == 0) {
                System.out.println();
            }
        }
    }
}
