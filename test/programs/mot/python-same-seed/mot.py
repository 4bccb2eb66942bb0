import random

random.seed(110)  # the same cards every time makes debugging easier

colors = []
numbers = []


def deal():
    colors.append(random.choice(["red", "green", "blue", "yellow"]))
    numbers.append(random.randrange(1, 10))


def printCards():
    print("Your current cards:")
    for i in range(len(colors)):
        print(str(i) + ":", colors[i], numbers[i])


print("Welcome to MOT!")
for i in range(5):
    deal()
printCards()

gameOver = False
while gameOver == False:
    x = int(input("Pick a card to move to position 0 or enter 0 to get a new card: "))
    last = len(colors) - 1
    if x == 0:
        if last == 8:
            print("LOSER")
            gameOver = True
        else:
            deal()
            printCards()
    elif x < 0 or x > last:
        print("INVALID POSITION")
    elif colors[x] != colors[0] and numbers[x] != numbers[0]:
        print("INVALID POSITION")
    else:
        colors[0] = colors[x]
        numbers[0] = numbers[x]
        colors[x] = colors[last]
        numbers[x] = numbers[last]
        del colors[last]
        del numbers[last]
        printCards()
        if len(colors) == 1:
            print("WINNER")
            gameOver = True
