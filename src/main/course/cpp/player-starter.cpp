#include <algorithm>
#include <vector>

char other(char mark);
char winner(const std::vector<char>& board);

// board holds nine cells: 'X', 'O' or ' '. mark is yours.
// Return the cell to play, from 0 to 8.
int move(std::vector<char>& board, char mark) {
    int cell = 0;
    while (board[cell] != ' ') cell++;
    return cell;
}

char other(char mark) {
    return mark == 'X' ? 'O' : 'X';
}

// Returns 'X', 'O', 'T' for a tie, or ' ' for no one yet.
char winner(const std::vector<char>& board) {
    const int lines[][3] = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6},
    };
    for (const auto& line : lines) {
        char mark = board[line[0]];
        if (mark == ' ') continue;
        if (mark == board[line[1]] && mark == board[line[2]]) return mark;
    }
    return std::count(board.begin(), board.end(), ' ') > 0 ? ' ' : 'T';
}
