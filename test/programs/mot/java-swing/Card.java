import java.util.*;

public class Card {
  private static final List<String> NAMES = Arrays.asList("red", "green", "blue", "yellow");
  private static final Random RANDOM = new Random();

  private String color;
  private int number;

  public Card() {
    this.number = 1 + RANDOM.nextInt(9);
    this.color = NAMES.get(RANDOM.nextInt(NAMES.size()));
  }

  public String getColor() { return this.color; }

  public int getNumber() { return this.number; }

  public void setColor(String color) {
    if (NAMES.contains(color)) this.color = color;
    else System.out.println("That is not a color in this game.");
  }

  public void setNumber(int number) {
    if (1 <= number && number <= 9) this.number = number;
    else System.out.println("That is not a number in this game.");
  }

  public String toString() { return this.color + " " + this.number; }

  public boolean equals(Card that) {
    return this.number == that.getNumber() && this.color.equals(that.getColor());
  }

  public static void main(String[] args) {
    for (int i = 0; i < 3; i++) System.out.println(new Card());
  }
}
