import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * Shows the cards of Mot, as a list in the console and as pictures in a window.
 *
 * This class is finished: you use it, and need not change it. All that you need is
 * the constructor and drawCards. Where there is no screen, only the list is printed.
 */
public class Grid {
    /** The window, or null if there is none. */
    private final View view;

    /** Opens a window of empty positions. Mot needs 1 row and 9 columns. */
    public Grid(int rows, int columns) {
        // "java -Dcards.noWindow=true MotGame" plays without the window.
        boolean hasWindow = !Boolean.getBoolean("cards.noWindow") && Screen.answers();
        view = hasWindow ? new View(rows, columns) : null;
    }

    /**
     * Lists and draws the cards in an array, leaving out the positions that hold null.
     * It uses each card's toString. A card whose text is not like "red 4" is drawn as "?".
     */
    public static void drawCards(Grid game, Object[] cardArray) {
        // The window gets its own copy, since the game goes on changing the cards.
        String[] texts = new String[cardArray.length];
        System.out.println("Your current cards:");
        for (int position = 0; position < cardArray.length; position++) {
            if (cardArray[position] != null) {
                texts[position] = "" + cardArray[position];
                System.out.println(position + ": " + texts[position]);
            }
        }
        if (game.view != null) {
            game.view.show(texts);
        }
    }

    /** The window. Swing has a thread of its own, and invokeLater hands work over to it. */
    private static final class View {
        private static final int CARD_WIDTH = 70;
        private static final int CARD_HEIGHT = 98;
        private static final int CELL_WIDTH = 80;
        private static final int CELL_HEIGHT = 130;
        private static final int MARGIN = 20;

        private final int rows;
        private final int columns;
        private String[] texts = {};
        private JFrame frame;

        View(int rows, int columns) {
            this.rows = rows;
            this.columns = columns;
            SwingUtilities.invokeLater(() -> open());
        }

        void show(String[] newTexts) {
            SwingUtilities.invokeLater(() -> {
                texts = newTexts;
                frame.repaint();
            });
        }

        private void open() {
            JPanel panel = new JPanel() {
                private static final long serialVersionUID = 1;

                @Override
                protected void paintComponent(Graphics graphics) {
                    super.paintComponent(graphics);
                    for (int position = 0; position < rows * columns; position++) {
                        paintCell(Look.smoothPen(graphics), position);
                    }
                }
            };
            int width = (columns - 1) * CELL_WIDTH + CARD_WIDTH + 2 * MARGIN;
            panel.setPreferredSize(new Dimension(width, rows * CELL_HEIGHT + MARGIN + 6));
            frame = Look.openWindow("Mot", panel);
        }

        private void paintCell(Graphics2D pen, int position) {
            int left = MARGIN + position % columns * CELL_WIDTH;
            int top = MARGIN + position / columns * CELL_HEIGHT;
            Rectangle box = new Rectangle(left, top, CARD_WIDTH, CARD_HEIGHT);
            pen.setColor(new Color(0xC5CCD3));
            String caption = position == 0 ? "Discard" : "" + position;
            Look.paintText(pen, caption, box.getCenterX(), box.getMaxY() + 17, 14);

            if (position >= texts.length || texts[position] == null) {
                pen.setColor(new Color(0x52616D));
                pen.draw(Look.outline(box, 0.5));
                return;
            }
            String text = texts[position].trim().toLowerCase(Locale.ROOT);
            if (text.matches("(red|blue|green|yellow) +[1-9]")) {
                String[] words = text.split(" +");
                Look.paintCard(pen, box, words[0], words[1]);
            } else {
                Look.paintCard(pen, box, "", "?");
            }
        }
    }

    /** Finds out whether there is a screen on which to open a window. */
    private static final class Screen implements Callable<Boolean> {
        static boolean answers() {
            // A screen that is set up but dead may never answer, so another thread does the asking.
            FutureTask<Boolean> question = new FutureTask<Boolean>(new Screen());
            Thread asker = new Thread(question);
            asker.setDaemon(true);
            asker.start();
            try {
                return question.get(5, TimeUnit.SECONDS);
            } catch (ExecutionException | InterruptedException | TimeoutException noScreen) {
                return false;
            }
        }

        @Override
        public Boolean call() {
            // Without this, macOS gives the keyboard to any program that starts to draw.
            System.setProperty("apple.awt.UIElement", "true");
            return GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        }
    }

    /** How the window and the cards look. */
    private static final class Look {
        static final Color TABLE = new Color(0x1C2B36);

        /** Opens a window that stays in sight, but leaves the keyboard with the console. */
        static JFrame openWindow(String title, JPanel contents) {
            JFrame frame = new JFrame(title);
            contents.setBackground(TABLE);
            frame.setContentPane(contents);
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.setFocusableWindowState(false);
            frame.setAutoRequestFocus(false);
            frame.setAlwaysOnTop(true);
            frame.setLocationByPlatform(true);
            frame.pack();
            frame.setVisible(true);
            return frame;
        }

        static Graphics2D smoothPen(Graphics graphics) {
            Graphics2D pen = (Graphics2D) graphics;
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            return pen;
        }

        static void paintCard(Graphics2D pen, Rectangle box, String color, String label) {
            double unit = Math.min(box.width, box.height / 1.25);
            pen.setColor(Color.WHITE);
            pen.fill(outline(box, 0));
            pen.setColor(faceColor(color));
            pen.fill(outline(box, Math.max(1, unit * 0.04)));

            pen.setColor(color.equals("yellow") ? new Color(0x241C00) : Color.WHITE);
            Shape symbol = symbol(color);
            double x = box.getCenterX();
            double y = box.getCenterY();
            if (symbol == null) {
                paintText(pen, label, x, y, unit * 0.58);
            } else {
                paintText(pen, label, x, y - unit * 0.21, unit * 0.58);
                AffineTransform place = new AffineTransform();
                place.translate(x - unit * 0.165, y + unit * 0.15);
                place.scale(unit * 0.0033, unit * 0.0033);
                pen.fill(place.createTransformedShape(symbol));
            }
        }

        /** Writes text with its middle at (x, y). */
        static void paintText(Graphics2D pen, String text, double x, double y, double size) {
            Font font = new Font(Font.SANS_SERIF, Font.BOLD, 1).deriveFont((float) size);
            Shape letters = font.createGlyphVector(pen.getFontRenderContext(), text).getOutline();
            double left = x - letters.getBounds2D().getCenterX();
            double baseline = y + size * 0.36;
            pen.fill(AffineTransform.getTranslateInstance(left, baseline).createTransformedShape(letters));
        }

        /** The rounded edge of a card, moved inwards by a margin. */
        static Shape outline(Rectangle box, double margin) {
            double corner = box.width * 0.24 - 2 * margin;
            return new RoundRectangle2D.Double(box.x + margin, box.y + margin,
                    box.width - 2 * margin, box.height - 2 * margin, corner, corner);
        }

        static Color faceColor(String color) {
            switch (color) {
                case "red": return new Color(0xD41F33);
                case "blue": return new Color(0x1A5FD6);
                case "green": return new Color(0x12833C);
                case "yellow": return new Color(0xFFC61A);
                default: return new Color(0x5F6B78);
            }
        }

        /** Each colour has a shape too, for those who cannot tell colours apart. It is 100 wide. */
        static Shape symbol(String color) {
            switch (color) {
                case "red": return new Polygon(new int[] {50, 92, 50, 8}, new int[] {0, 50, 100, 50}, 4);
                case "blue": return new Ellipse2D.Double(6, 6, 88, 88);
                case "green": return new Polygon(new int[] {50, 98, 2}, new int[] {6, 90, 90}, 3);
                case "yellow": return new Polygon(
                        new int[] {50, 64, 100, 73, 81, 50, 19, 27, 0, 36},
                        new int[] {0, 33, 37, 61, 97, 78, 97, 61, 37, 33}, 10);
                default: return null;
            }
        }
    }
}
