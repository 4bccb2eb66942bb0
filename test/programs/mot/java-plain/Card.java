import java.util.Random;
import java.util.SplittableRandom;

/** One card in the game of Mot. */
public class Card {
    private static final String[] COLORS = {"red", "green", "blue", "yellow"};
    private static Random generator = new Random();

    private String color;
    private int number;

    public Card() {
        color = COLORS[generator.nextInt(4)];
        number = generator.nextInt(9) + 1;
    }

    public String getColor() {
        return color;
    }

    public int getNumber() {
        return number;
    }

    public void setColor(String newColor) {
        for (int i = 0; i < COLORS.length; i++) {
            if (COLORS[i].equals(newColor)) {
                color = newColor;
            }
        }
    }

    public void setNumber(int newNumber) {
        if (newNumber >= 1 && newNumber <= 9) {
            number = newNumber;
        }
    }

    public String toString() {
        return color + " " + number;
    }

    public boolean equals(Card other) {
        return color.equals(other.color) && number == other.number;
    }

    // Shows that the methods work.
    public static void main(String[] args) {
        Card a = new Card();
        Card b = new Card();
        System.out.println("Two random cards: " + a + " and " + b);
        a.setColor("red");
        a.setNumber(4);
        a.setColor("purple");
        a.setNumber(12);
        System.out.println("Should be red 4: " + a);
        b.setColor(a.getColor());
        b.setNumber(a.getNumber());
        System.out.println("Should be true: " + a.equals(b));
    }
}
