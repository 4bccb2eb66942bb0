import java.util.*;

public class CardDeck
{
    private Square[] cards = new Square[52];
    private Random random = new Random();

    public CardDeck()
    {
        int next = 0;
        for (String color : new String[] { "red", "green", "blue", "yellow" })
            for (int n = 1; n <= 13; n++)
                cards[next++] = new Square(color, "" + n);
    }

    public void shuffle()
    {
        for (int times = 0; times < 100; times++) {
            int index1 = random.nextInt(52), index2 = random.nextInt(52);
            Square tempSquare = cards[index1];
            cards[index1] = cards[index2];
            cards[index2] = tempSquare;
        }
    }

    public Square[] getFirst(int howMany) { return Arrays.copyOf(cards, howMany); }
}
