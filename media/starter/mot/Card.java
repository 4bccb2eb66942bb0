/**
 * One card of Mot. BRIEF.md describes this
 * class under "Card".
 */
public class Card {
    // Two fields: a colour ("red", "green",
    // "blue" or "yellow") and a number (1
    // to 9).

    // A constructor without parameters,
    // which picks both at random.

    // getColor and getNumber, which return
    // them.

    // setColor and setNumber, which change
    // them. A value that is not allowed
    // changes nothing.

    // toString, which returns text such as
    // "red 4".

    // equals, which takes another Card and
    // says whether colour and number are
    // both the same.

    // A main method, which makes a few
    // cards and shows that each method
    // works.
}
