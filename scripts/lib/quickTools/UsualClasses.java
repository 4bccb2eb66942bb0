import java.util.*;

/** Loads the JDK's classes that a student-style program, our helper and the tracer start with. */
public class UsualClasses {
    public static void main(String[] args) throws Exception {
        Scanner input = new Scanner("1\n2\n");
        List<String> cards = new ArrayList<>(Arrays.asList("r" + input.nextInt(), input.nextLine()));
        Collections.shuffle(cards, new Random());
        System.out.printf("%3s %d%n", java.net.URLEncoder.encode(cards.toString(), "UTF-8"), 1);
        "a".matches("(a|b)\\..*");
        Thread.getAllStackTraces();
        UsualClasses.class.getDeclaredConstructor().newInstance();
        com.sun.jdi.Bootstrap.virtualMachineManager().allConnectors();
        javax.swing.JPanel panel = new javax.swing.JPanel();
        panel.add(new javax.swing.JLabel("red 4"));
        panel.setSize(panel.getPreferredSize());
        panel.doLayout();
        panel.paint(new java.awt.image.BufferedImage(9, 9, 1).getGraphics());
    }
}
