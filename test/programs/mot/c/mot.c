/* The card game Mot */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX 9

struct card {
    int color;
    int number;
};

const char *names[] = {"red", "green", "blue", "yellow"};

struct card new_card(void)
{
    struct card c;
    c.color = rand() % 4;
    c.number = rand() % 9 + 1;
    return c;
}

void print_cards(struct card cards[], int n)
{
    printf("Your current cards:\n");
    for (int i = 0; i < n; i++)
        printf("%d: %s %d\n", i, names[cards[i].color], cards[i].number);
}

int main(void)
{
    struct card cards[MAX];
    int n, pos;

    srand(time(NULL));
    for (n = 0; n < 5; n++)
        cards[n] = new_card();
    printf("Welcome to Mot\n\n");
    print_cards(cards, n);

    while (n > 1) {
        printf("Enter a position (0 = new card): ");
        if (scanf("%d", &pos) != 1)
            return 1;

        if (pos == 0) {
            if (n == MAX) {
                printf("LOSER\n");
                return 0;
            }
            cards[n++] = new_card();
        } else if (pos < 0 || pos >= n) {
            printf("INVALID POSITION\n");
            continue;
        } else if (cards[pos].color == cards[0].color || cards[pos].number == cards[0].number) {
            cards[0] = cards[pos];
            cards[pos] = cards[n - 1];
            n--;
        } else {
            printf("INVALID POSITION\n");
            continue;
        }
        print_cards(cards, n);
    }
    printf("WINNER\n");
    return 0;
}
