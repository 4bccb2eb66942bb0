import java.awt.Color;

/** A colored square with a label, used as a card. */
public class Square
{
    private String color;
    private String label;

    public Square(String theColor, String theLabel)
    {
        color = theColor;
        label = theLabel;
    }

    public String getLabel() { return label; }

    public Color getPaint()
    {
        if (color.equals("red")) return Color.RED;
        if (color.equals("green")) return Color.GREEN;
        if (color.equals("blue")) return Color.CYAN;
        return Color.YELLOW;
    }

    public String toString()
    {
        return (label.length() == 1 ? " " : "") + color.charAt(0) + label;
    }
}
