#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void show(const char board[9]);
int ask(char turn);
char winner(const char board[9]);

int main(void) {
    char board[9];
    memset(board, ' ', 9);
    char turn = 'X';
    show(board);
    while (true) {
        int cell = ask(turn);
        board[cell] = turn;
        show(board);
        turn = turn == 'X' ? 'O' : 'X';
    }
}

void show(const char board[9]) {
    printf("\n");
    for (int i = 0; i < 9; i += 3) {
        printf("| %c | %c | %c |\n", board[i], board[i + 1], board[i + 2]);
    }
}

// Returns a cell from 0 to 8, which may be taken.
int ask(char turn) {
    while (true) {
        printf("%c, choose a cell from 0 to 8: ", turn);
        char answer[100];
        if (!fgets(answer, sizeof answer, stdin)) exit(1);
        int cell;
        if (sscanf(answer, "%d", &cell) == 1 && cell >= 0 && cell <= 8) return cell;
    }
}

// Returns 'X', 'O', 'T' for a tie, or ' ' for no one yet.
char winner(const char board[9]) {
    const int lines[8][3] = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6},
    };
    for (int i = 0; i < 8; i++) {
        char mark = board[lines[i][0]];
        if (mark == ' ') continue;
        if (mark == board[lines[i][1]] && mark == board[lines[i][2]]) return mark;
    }
    return memchr(board, ' ', 9) ? ' ' : 'T';
}
