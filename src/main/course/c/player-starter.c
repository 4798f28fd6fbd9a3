#include <string.h>

char other(char mark);
char winner(const char board[9]);

// board holds nine cells: 'X', 'O' or ' '. mark is yours.
// Return the cell to play, from 0 to 8.
int move(char board[9], char mark) {
    int cell = 0;
    while (board[cell] != ' ') cell++;
    return cell;
}

char other(char mark) {
    return mark == 'X' ? 'O' : 'X';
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
