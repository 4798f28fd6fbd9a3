#include <iostream>
#include <string>
#include <vector>
using namespace std;

const vector<string> LINES = {"012", "345", "678", "036", "147", "258", "048", "246"};

bool hasWon(const vector<char>& board, char mark) {
  for (const string& line : LINES) {
    if (board[line[0] - '0'] == mark && board[line[1] - '0'] == mark && board[line[2] - '0'] == mark) return true;
  }
  return false;
}

void show(const vector<char>& board) {
  for (int row = 0; row < 9; row += 3) cout << board[row] << " | " << board[row + 1] << " | " << board[row + 2] << endl;
}

int main() {
  vector<char> board(9, '-');
  for (int moves = 0; moves < 9;) {
    char mark = moves % 2 == 0 ? 'X' : 'O';
    int cell;
    show(board);
    cout << mark << ", choose 1 to 9: ";
    if (!(cin >> cell)) return 1;
    if (cell < 1 || cell > 9 || board[cell - 1] != '-') continue;
    board[cell - 1] = mark;
    moves++;
    if (hasWon(board, mark)) {
      show(board);
      cout << mark << " wins!" << endl;
      return 0;
    }
  }
  show(board);
  cout << "It is a tie." << endl;
}
