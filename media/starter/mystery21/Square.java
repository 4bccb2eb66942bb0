/**
 * One card of Mystery 21: a coloured square with a label, which can be shown on the Canvas.
 * A square that is invisible opens no window, so the text version can use it too.
 *
 * The drawing is finished. The one method left for you is described at the end.
 */
public class Square {
    /** The canvas knows this square's picture by this key. */
    private final Object key = new Object();

    private int x;
    private int y;
    private int size;
    private String color;
    private boolean visible;
    private String label;

    /**
     * Makes a square. All lengths are in pixels.
     *
     * @param x          how far its left edge is from the left of the window
     * @param y          how far its top edge is from the top of the window
     * @param theSize    the length of each side
     * @param theColor   "red", "blue", "green" or "yellow"; any other is drawn grey
     * @param visibility whether to show it at once
     * @param theLabel   the text on it, such as "12"
     */
    public Square(int x, int y, int theSize, String theColor, boolean visibility, String theLabel) {
        this.x = x;
        this.y = y;
        size = theSize;
        color = theColor;
        visible = visibility;
        label = theLabel;
        draw();
    }

    public String getColor() {
        return color;
    }

    public String getLabel() {
        return label;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public int getSize() {
        return size;
    }

    public boolean isVisible() {
        return visible;
    }

    /** Shows this square, and opens the window if it is the first. */
    public void makeVisible() {
        visible = true;
        draw();
    }

    /** Hides this square. It keeps its place, colour and label. */
    public void makeInvisible() {
        if (visible) {
            Canvas.getCanvas().erase(key);
        }
        visible = false;
    }

    /** Puts the top left corner at this point. */
    public void moveTo(int newX, int newY) {
        x = newX;
        y = newY;
        draw();
    }

    /** Moves right, or left if the distance is negative. */
    public void moveHorizontal(int distance) {
        moveTo(x + distance, y);
    }

    /** Moves down, or up if the distance is negative. */
    public void moveVertical(int distance) {
        moveTo(x, y + distance);
    }

    public void changeSize(int newSize) {
        size = newSize;
        draw();
    }

    public void changeColor(String newColor) {
        color = newColor;
        draw();
    }

    public void changeLabel(String newLabel) {
        label = newLabel;
        draw();
    }

    private void draw() {
        if (visible) {
            Canvas.getCanvas().drawCard(key, x, y, size, color, label);
        }
    }

    // For the Display stage, write a toString method here. It returns the first letter of the
    // colour and then the label, in exactly three characters: " r4" or "b12".
}
