import java.awt.*;
import java.io.*;
import javax.imageio.ImageIO;
import javax.swing.*;

/** A window with one row of cells. An empty cell shows the back of a card. */
public class Grid extends JPanel {
  private final Image back;
  private final Card[] cells;

  public Grid(int columns) throws IOException {
    back = ImageIO.read(new File("images/back.png"));
    cells = new Card[columns];
    setPreferredSize(new Dimension(60 * columns, 80));
    JFrame frame = new JFrame("Mot");
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    frame.add(this);
    frame.pack();
    frame.setVisible(true);
  }

  public void setCell(int column, Card card) {
    cells[column] = card;
    repaint();
  }

  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    for (int i = 0; i < cells.length; i++) {
      Card card = cells[i];
      if (card == null) {
        g.drawImage(back, 60 * i + 4, 4, 52, 72, null);
        continue;
      }
      if (card.getColor().equals("red")) g.setColor(Color.RED);
      else if (card.getColor().equals("green")) g.setColor(Color.GREEN);
      else if (card.getColor().equals("blue")) g.setColor(Color.CYAN);
      else g.setColor(Color.YELLOW);
      g.fillRect(60 * i + 4, 4, 52, 72);
      g.setColor(Color.BLACK);
      g.drawString("" + card.getNumber(), 60 * i + 26, 45);
    }
  }
}
