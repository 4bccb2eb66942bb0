import java.util.Scanner;

public class MotGame {
  public static void main(String[] args) throws Exception {
    Grid game = new Grid(9);
    Card[] cardArray = new Card[9];
    Scanner in = new Scanner(System.in);
    int showing = 5;
    for (int i = 0; i < 5; i++) cardArray[i] = new Card();

    System.out.println("Welcome to MOT!");
    drawCards(game, cardArray);
    while (showing > 1 && showing < 10) {
      System.out.print("Pick a card to move to position 0 or enter 0 to get a new card: ");
      int pick = Integer.parseInt(in.nextLine().trim());
      if (pick == 0) {
        if (showing < 9) cardArray[showing] = new Card();
        showing++; // ten means that there was no room
      } else if (pick > 0 && pick < showing && fits(cardArray[pick], cardArray[0])) {
        copy(cardArray[pick], cardArray[0]);
        copy(cardArray[showing - 1], cardArray[pick]);
        cardArray[--showing] = null;
      } else {
        System.out.println("INVALID POSITION");
        continue;
      }
      drawCards(game, cardArray);
    }
    System.out.println(showing == 1 ? "WINNER" : "LOSER");
  }

  static boolean fits(Card card, Card top) {
    return card.getColor().equals(top.getColor()) || card.getNumber() == top.getNumber();
  }

  static void copy(Card from, Card to) {
    to.setColor(from.getColor());
    to.setNumber(from.getNumber());
  }

  static void drawCards(Grid game, Card[] cardArray) throws InterruptedException {
    System.out.println("Your current cards:");
    Thread.sleep(10); // give the window time to catch up
    for (int i = 0; i < cardArray.length; i++) {
      game.setCell(i, cardArray[i]);
      if (cardArray[i] != null) System.out.println(i + ": " + cardArray[i]);
    }
  }
}
