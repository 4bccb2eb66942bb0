package motgame;

import java.util.*;

public class Card
{
	static Random rand = new Random();

	private String myColor;
	private int myNumber;

	public Card()
	{
		switch (rand.nextInt(4))
		{
			case 0: myColor = "red"; break;
			case 1: myColor = "green"; break;
			case 2: myColor = "yellow"; break;
			default: myColor = "blue";
		}
		myNumber = (int) (rand.nextDouble() * 9) + 1;
	}

	public String getColor() { return myColor; }

	public int getNumber() { return myNumber; }

	public void setColor(String c)
	{
		if (c.equals("red") || c.equals("green") || c.equals("yellow") || c.equals("blue"))
			myColor = c;
	}

	public void setNumber(int n)
	{
		if (n > 0 && n < 10)
			myNumber = n;
	}

	@Override
	public String toString() { return myColor + " " + myNumber; }

	@Override
	public boolean equals(Object o)
	{
		return o instanceof Card && toString().equals(o.toString());
	}

	public static void main(String[] args)
	{
		Card c = new Card();
		c.setColor("blue");
		c.setNumber(7);
		System.out.println(c + " " + c.equals(c) + " " + c.equals(new Card()));
	}
}
