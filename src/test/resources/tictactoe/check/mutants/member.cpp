#include <cstdio>
class Game {
  char board[3][3] = {{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}};
  // MUTATE
  bool same_0(char a, char b, char c) {
    return a != '.' && a == b && b == c;
  }
  bool isWon_0() {
    for (int i = 0; i < 3; i++) {
      if (same_0(board[i][0], board[i][1], board[i][2]) || same_0(board[0][i], board[1][i], board[2][i])) return true;
    }
    return same_0(board[0][0], board[1][1], board[2][2]) || same_0(board[0][2], board[1][1], board[2][0]);
  }
  // MUTATE
 public:
  int play() {
    for (int moves = 0, cell; moves < 9 && scanf("%d", &cell) == 1;) {
      if (--cell < 0 || cell > 8 || board[cell / 3][cell % 3] != '.') continue;
      char mark = board[cell / 3][cell % 3] = moves++ % 2 ? 'O' : 'X';
      for (auto& row : board) printf("%c %c %c\n", row[0], row[1], row[2]);
      if (isWon_0()) return printf("%c wins\n", mark);
    }
    return printf("It is a tie\n");
  }
};
int main() { Game().play(); }
