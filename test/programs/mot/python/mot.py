# The game of Mot, in color
import random

CODES = {"red": "\033[31m", "green": "\033[32m", "yellow": "\033[33m", "blue": "\033[34m"}
BOLD = "\033[1m"
RESET = "\033[0m"


class Card:
    def __init__(self):
        self.color = random.choice(list(CODES))
        self.number = random.randint(1, 9)

    def matches(self, other):
        return self.color == other.color or self.number == other.number

    def __str__(self):
        return f"{CODES[self.color]}{self.color} {self.number}{RESET}"


def show(cards):
    print(BOLD + "Cards on the table:" + RESET)
    for i, card in enumerate(cards):
        print(f"  {i}: {card}")


def stuck(cards):
    return not any(card.matches(cards[0]) for card in cards[1:])


def play():
    cards = [Card() for _ in range(5)]
    while len(cards) > 1:
        show(cards)
        if len(cards) == 9 and stuck(cards):
            return "LOSER"
        while True:
            pos = int(input("Your move (0 draws a card) > "))
            if pos == 0 or (0 < pos < len(cards) and cards[pos].matches(cards[0])):
                break
            print(CODES["red"] + "INVALID POSITION" + RESET)
        if pos > 0:
            cards[0] = cards[pos]
            cards[pos] = cards[-1]
            cards.pop()
        elif len(cards) < 9:
            cards.append(Card())
        else:
            return "LOSER"
    return "WINNER"


if __name__ == "__main__":
    print(BOLD + "Let's play Mot!" + RESET)
    result = play()
    print(BOLD + result + RESET)
