// Program 4: Mystery 21
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
using namespace std;

void showDeck(string deck[]) {
    for (int i = 0; i < 52; i++) {
        cout << setw(4) << deck[i];
        if (i % 13 == 12) cout << endl;
    }
}

void showTable(string table[3][7]) {
    cout << "\nThe cards are:\n";
    for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 7; c++) cout << setw(4) << table[r][c];
        cout << "   <- " << r + 1 << endl;
    }
}

void rearrange(string table[3][7], int row) {
    int order[3] = {(row + 1) % 3, row, (row + 2) % 3};
    string pile[21];
    int n = 0;
    for (int k = 0; k < 3; k++)
        for (int c = 0; c < 7; c++) pile[n++] = table[order[k]][c];
    for (int i = 0; i < 21; i++) table[i % 3][i / 3] = pile[i];
}

int main() {
    mt19937 generator = mt19937(random_device()());
    string colors = "rgby";
    string deck[52];
    for (int i = 0; i < 52; i++) deck[i] = colors[i / 13] + to_string(i % 13 + 1);

    cout << "Welcome to the 21 card mystery...\n\nThe deck is:\n";
    showDeck(deck);
    for (int i = 51; i > 0; i--) swap(deck[i], deck[generator() % (i + 1)]);
    cout << "After shuffling, the deck is:\n";
    showDeck(deck);

    string table[3][7];
    for (int i = 0; i < 21; i++) table[i / 7][i % 7] = deck[i];
    showTable(table);
    cout << "Think of one of these cards.\n";

    for (int round = 0; round < 3; round++) {
        int row = 0;
        while (row < 1 || row > 3) {
            cout << "Enter the row your card is in: ";
            if (!(cin >> row)) return 1;
        }
        rearrange(table, row - 1);
        showTable(table);
    }
    cout << "\nYour card is " << table[1][3] << "." << endl;
    return 0;
}
