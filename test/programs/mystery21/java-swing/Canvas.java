import java.awt.*;
import javax.swing.*;

/** The window that shows the 21 squares. */
public class Canvas extends JPanel
{
    private volatile Square[] squares = new Square[0];

    public Canvas(String title)
    {
        setPreferredSize(new Dimension(360, 160));
        JFrame frame = new JFrame(title);
        frame.setContentPane(this);
        frame.pack();
        frame.setVisible(true);
    }

    public void draw(Square[] theSquares)
    {
        squares = theSquares.clone();
        repaint();
        try { Thread.sleep(20); } catch (InterruptedException e) { }
    }

    public void paintComponent(Graphics g)
    {
        super.paintComponent(g);
        Square[] now = squares;
        for (int i = 0; i < now.length; i++) {
            int x = 10 + 50 * (i % 7), y = 10 + 50 * (i / 7);
            g.setColor(now[i].getPaint());
            g.fillRect(x, y, 40, 40);
            g.setColor(Color.BLACK);
            g.drawString(now[i].getLabel(), x + 14, y + 25);
        }
    }
}
