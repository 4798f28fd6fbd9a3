#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

void show(const std::vector<char>& board);
int ask(char turn);
char winner(const std::vector<char>& board);

int main() {
    std::vector<char> board(9, ' ');
    char turn = 'X';
    show(board);
    while (true) {
        int cell = ask(turn);
        board[cell] = turn;
        show(board);
        turn = turn == 'X' ? 'O' : 'X';
    }
}

void show(const std::vector<char>& board) {
    std::cout << "\n";
    for (int cell = 0; cell < 9; cell++) {
        std::cout << "| " << board[cell] << " ";
        if (cell % 3 == 2) std::cout << "|\n";
    }
}

// Returns a cell from 0 to 8, which may be taken.
int ask(char turn) {
    while (true) {
        std::cout << turn << ", choose a cell from 0 to 8: ";
        std::string answer;
        if (!(std::cin >> answer)) std::exit(1);
        int cell = answer[0] - '0';
        if (answer.size() == 1 && cell >= 0 && cell <= 8) return cell;
    }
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
