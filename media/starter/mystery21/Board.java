/**
 * Mystery 21: the card trick with 21 cards.
 * BRIEF.md describes each stage.
 */
public class Board {
    public static void main(String[] args) {
        new Board();
    }

    /**
     * Performs the trick. Add methods of
     * your own for the steps that you
     * repeat.
     */
    public Board() {
        // Deck: welcome the player, and
        // make the 52 cards, each an
        // invisible Square.

        // Display: print the deck in 4 rows
        // of 13.

        // Shuffle: shuffle the deck, and
        // print it again.

        // First 21: take the top 21 cards,
        // print them in 3 rows of 7, and
        // wait for Enter.

        // Rounds: three times, ask which
        // row the card is in, pick up the
        // rows, deal and print.

        // Reveal: name the player's card,
        // and wait for Enter.

        // Graphics: once all that works,
        // show the 21 squares in the window
        // as well.
    }
}
