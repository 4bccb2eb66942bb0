import java.util.Scanner;

/** Plays the game of Mot in the console. */
public class MotGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Card[] cardArray = new Card[9];
        int numCards = 5;
        for (int i = 0; i < numCards; i++) {
            cardArray[i] = new Card();
        }

        System.out.println("Welcome to MOT!");
        drawCards(cardArray);

        boolean lost = false;
        while (numCards > 1 && !lost) {
            System.out.print("Pick a card to move to position 0 or enter 0 to get a new card: ");
            int pos = scan.nextInt();

            if (pos < 0 || pos > 8) {
                System.out.println("INVALID POSITION");
            } else if (pos == 0) {
                if (numCards == 9) {
                    lost = true;
                } else {
                    cardArray[numCards] = new Card();
                    numCards++;
                    drawCards(cardArray);
                }
            } else if (cardArray[pos] == null) {
                System.out.println("INVALID POSITION");
            } else if (!matches(cardArray[pos], cardArray[0])) {
                System.out.println("INVALID POSITION");
            } else {
                cardArray[0].setColor(cardArray[pos].getColor());
                cardArray[0].setNumber(cardArray[pos].getNumber());
                cardArray[pos].setColor(cardArray[numCards - 1].getColor());
                cardArray[pos].setNumber(cardArray[numCards - 1].getNumber());
                cardArray[numCards - 1] = null;
                numCards--;
                drawCards(cardArray);
            }

            if (numCards == 9 && !canMove(cardArray)) {
                lost = true;
            }
        }

        if (lost) {
            System.out.println("LOSER");
        } else {
            System.out.println("WINNER");
        }
    }

    public static boolean matches(Card a, Card b) {
        return a.getColor().equals(b.getColor()) || a.getNumber() == b.getNumber();
    }

    // True if some card can go on the discard pile.
    public static boolean canMove(Card[] cards) {
        for (int i = 1; i < cards.length; i++) {
            if (cards[i] != null && matches(cards[i], cards[0])) {
                return true;
            }
        }
        return false;
    }

    public static void drawCards(Card[] cards) {
        System.out.println("Your current cards:");
        for (int i = 0; i < cards.length; i++) {
            if (cards[i] != null) {
                System.out.println(i + ": " + cards[i]);
            }
        }
    }
}
