import java.util.Scanner;

public class Board
{
    private Canvas canvas = new Canvas("Mystery 21");
    private Scanner input = new Scanner(System.in);
    private Square[] table;

    public Board()
    {
        System.out.println("Welcome to the 21 card mystery...");
        CardDeck deck = new CardDeck();
        print("The deck is:", deck.getFirst(52), 13);
        deck.shuffle();
        print("After shuffling, the deck is:", deck.getFirst(52), 13);
        table = deck.getFirst(21);
        showTable();
        System.out.print("Pick a card in your head, then hit Enter.");
        input.nextLine();

        for (int i = 0; i < 3; i++) {
            System.out.print("Which row (1, 2, or 3) is your card in? ");
            redeal(input.nextInt() - 1);
            showTable();
        }
        System.out.println("Your card is: " + table[10]);
        System.out.println("Close the window to quit.");
    }

    // Starts with the row before the user's row and wraps around.
    private void redeal(int row)
    {
        Square[] dealt = new Square[21];
        for (int i = 0; i < 21; i++)
            dealt[i % 3 * 7 + i / 3] = table[((row + 2) * 7 + i) % 21];
        table = dealt;
    }

    private void showTable()
    {
        print("Shuffled cards are:", table, 7);
        canvas.draw(table);
    }

    private void print(String heading, Square[] squares, int width)
    {
        System.out.println("\n" + heading);
        for (int i = 0; i < squares.length; i++)
            System.out.print(squares[i] + (i % width == width - 1 ? "\n" : " "));
    }

    public static void main(String[] args) { new Board(); }
}
