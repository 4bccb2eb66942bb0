"""The 21 card trick."""
import random
import time


def make_deck():
    deck = []
    for color in "rbgy":
        for number in range(1, 14):
            deck.append(color + str(number))
    return deck


def print_rows(title, rows):
    print()
    print(title)
    for row in rows:
        print(" ".join(card.rjust(3) for card in row))


def cut(cards, width):
    return [cards[i:i + width] for i in range(0, len(cards), width)]


def get_row():
    answer = input("Row with your card (1/2/3): ").strip()
    while answer not in ("1", "2", "3"):
        answer = input("Please type 1, 2 or 3: ").strip()
    return int(answer)


def redeal(rows, answer):
    chosen = rows.pop(answer - 1)
    pile = rows[0] + chosen + rows[1]
    return [pile[0::3], pile[1::3], pile[2::3]]


def main():
    print("~ MYSTERY 21 ~")
    deck = make_deck()
    print_rows("Deck before shuffling", cut(deck, 13))
    random.shuffle(deck)
    print_rows("Deck after shuffling", cut(deck, 13))

    rows = cut(deck[:21], 7)
    print_rows("The table", rows)
    input("Choose a card, then press Enter to continue...")
    for _ in range(3):
        rows = redeal(rows, get_row())
        print_rows("The table", rows)

    print("Reading your mind", end="", flush=True)
    for _ in range(3):
        time.sleep(0.01)
        print(".", end="", flush=True)
    print()
    print("Is your card " + rows[1][3] + "? I knew it!")


main()
