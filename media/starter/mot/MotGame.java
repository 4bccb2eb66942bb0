/**
 * The game of Mot. Write the Card class
 * first. BRIEF.md describes each stage.
 */
public class MotGame {
    public static void main(String[] args) {
        Grid game = new Grid(1, 9);
        Card[] cardArray = new Card[9];

        // Deal: welcome the player, put
        // five new cards in the array, and
        // show them by calling
        // drawCards(game, cardArray). Keep
        // count of how many cards are
        // showing.

        // Then ask for a position again and
        // again, and show the cards after
        // each change.

        // Draw: the answer 0 adds a card.

        // Refuse: an answer that cannot be
        // played changes nothing.

        // Play: a card that matches goes
        // onto the discard pile.

        // Ending: stop when the game is won
        // or lost, and say which.
    }

    /** Lists the cards, and shows them. */
    public static void drawCards(Grid game, Card[] cardArray) {
        Grid.drawCards(game, cardArray);
    }
}
