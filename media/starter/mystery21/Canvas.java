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
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * The window in which the squares of Mystery 21 appear. It opens when the first one is shown,
 * and grows to hold them all. Where there is no screen, it does nothing.
 *
 * This class is finished: Square uses it, and you need not change it.
 */
public class Canvas {
    private static Canvas theCanvas;

    /** The window, or null if there is none. */
    private final View view;

    private Canvas() {
        // "java -Dcards.noWindow=true Board" plays without the window.
        boolean hasWindow = !Boolean.getBoolean("cards.noWindow") && Screen.answers();
        view = hasWindow ? new View() : null;
    }

    /** Gives the one canvas that all the squares share. */
    public static synchronized Canvas getCanvas() {
        if (theCanvas == null) {
            theCanvas = new Canvas();
        }
        return theCanvas;
    }

    /** Draws a card on top of the rest, in place of whatever its owner drew before. */
    public void drawCard(Object owner, int x, int y, int size, String color, String label) {
        if (view != null) {
            view.putCard(owner, x, y, size, color, label == null ? "?" : label);
        }
    }

    /** Draws a plain shape, such as a Rectangle, in place of whatever its owner drew before. */
    public void draw(Object owner, String color, Shape shape) {
        if (view != null) {
            view.putShape(owner, color, shape);
        }
    }

    /** Takes away what this owner drew. */
    public void erase(Object owner) {
        if (view != null) {
            view.remove(owner);
        }
    }

    /** Pauses the program, so that a move can be seen. */
    public void wait(int milliseconds) {
        if (view != null) {
            try {
                Thread.sleep(milliseconds);
            } catch (InterruptedException interruption) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** The window. Swing has a thread of its own, and invokeLater hands work over to it. */
    private static final class View {
        private static final int MARGIN = 20;

        /** For each owner, the code that paints its picture. The last is on top. */
        private final Map<Object, Consumer<Graphics2D>> pictures = new LinkedHashMap<>();
        private JPanel panel;
        private JFrame frame;

        View() {
            SwingUtilities.invokeLater(() -> open());
        }

        void putCard(Object owner, int x, int y, int size, String color, String label) {
            Rectangle box = new Rectangle(x, y, size, size);
            put(owner, box, pen -> Look.paintCard(pen, box, inLowerCase(color), label));
        }

        void putShape(Object owner, String color, Shape shape) {
            // The window gets its own copy, since the program may go on changing the shape.
            Shape copy = new Path2D.Double(shape);
            put(owner, copy.getBounds(), pen -> {
                pen.setColor(Look.faceColor(inLowerCase(color)));
                pen.fill(copy);
            });
        }

        void remove(Object owner) {
            SwingUtilities.invokeLater(() -> {
                pictures.remove(owner);
                panel.repaint();
            });
        }

        private void put(Object owner, Rectangle box, Consumer<Graphics2D> picture) {
            SwingUtilities.invokeLater(() -> {
                pictures.remove(owner);
                pictures.put(owner, picture);
                makeRoomFor(box);
                panel.repaint();
            });
        }

        private void open() {
            panel = new JPanel() {
                private static final long serialVersionUID = 1;

                @Override
                protected void paintComponent(Graphics graphics) {
                    super.paintComponent(graphics);
                    for (Consumer<Graphics2D> picture : pictures.values()) {
                        picture.accept(Look.smoothPen(graphics));
                    }
                }
            };
            panel.setPreferredSize(new Dimension(360, 180));
            frame = Look.openWindow("Mystery 21", panel);
        }

        private void makeRoomFor(Rectangle box) {
            Dimension now = panel.getPreferredSize();
            Dimension screen = frame.getToolkit().getScreenSize();
            Dimension needed = new Dimension(
                    Math.max(now.width, Math.min(box.x + box.width + MARGIN, screen.width)),
                    Math.max(now.height, Math.min(box.y + box.height + MARGIN, screen.height)));
            // Packing a window that has been closed would keep the program from ending.
            if (!needed.equals(now) && frame.isDisplayable()) {
                panel.setPreferredSize(needed);
                frame.pack();
            }
        }

        private static String inLowerCase(String color) {
            return String.valueOf(color).toLowerCase(Locale.ROOT);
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
