package tictactoe.web.check;

/** Programs in the shapes that learners write. */
final class Programs {
  /** Two right functions: one takes rows and a mark, and one takes nine cells. */
  static final String TWO_WINNERS =
      """
      const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map(l => [...l].map(Number));
      export function checkWin(rows, player) {
        return LINES.some(line => line.every(i => rows[Math.floor(i / 3)][i % 3] === player));
      }
      export function leader(cells) {
        const line = LINES.find(([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[a] === cells[c]);
        return line ? cells[line[0]] : null;
      }
      """;

  /** A whole game with rows and {@code None}, which starts as it is loaded and waits for input. */
  static final String PYTHON_GAME =
      """
      from enum import Enum

      EMPTY = None

      def start():
          return [[EMPTY] * 3 for _ in range(3)]

      def champion(grid):
          lines = grid + [list(column) for column in zip(*grid)]
          lines += [[grid[i][i] for i in range(3)], [grid[i][2 - i] for i in range(3)]]
          for line in lines:
              if line[0] is not EMPTY and line.count(line[0]) == 3:
                  return line[0]
          return None

      print("Welcome", "<b>")
      grid = start()
      while not champion(grid):
          row, column = map(int, input("Your move: ").split())
          grid[row][column] = "X"
      """;

  /** A right console game for two players, which reads its moves with {@code prompt}. */
  static final String CONSOLE_GAME =
      """
      const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
      const board = Array(9).fill('.');
      function hasWon(cells, mark) {
        return LINES.some(line => [...line].every(i => cells[i] === mark));
      }
      let mark = 'X';
      for (;;) {
        console.log(board.join(' ').replace(/(. . .) /g, '$1\\n'));
        if (hasWon(board, 'X') || hasWon(board, 'O')) {
          console.log(hasWon(board, 'X') ? 'X wins <b>' : 'O wins <b>');
          break;
        }
        if (!board.includes('.')) { console.log('A tie'); break; }
        const cell = Number(prompt(mark + ' to move: ')) - 1;
        if (board[cell] !== '.') continue;
        board[cell] = mark;
        mark = mark === 'X' ? 'O' : 'X';
      }
      """;

  /** A page with a grid of buttons, whose script is {@link #PAGE_SCRIPT}. */
  static final String PAGE =
      """
      <!doctype html>
      <style>#grid { display: grid; grid-template: repeat(3, 60px) / repeat(3, 60px); }</style>
      <div id="grid"></div>
      <p id="news"></p>
      <script src="game.js"></script>
      """;

  static final String PAGE_SCRIPT =
      """
      const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
      const cells = [];
      let mark = 'X', over = false;
      function take(cell) {
        if (over || cell.textContent) return;
        cell.textContent = mark;
        const won = LINES.some(line => [...line].every(i => cells[i].textContent === mark));
        over = won || cells.every(each => each.textContent);
        if (over) document.getElementById('news').textContent = won ? mark + ' wins' : 'A tie';
        mark = mark === 'X' ? 'O' : 'X';
      }
      for (let i = 0; i < 9; i++) {
        cells[i] = document.getElementById('grid').appendChild(document.createElement('button'));
        cells[i].onclick = () => take(cells[i]);
      }
      """;

  /** The same page with this script inside it. */
  static String pageWith(String script) {
    return PAGE.replace("<script src=\"game.js\">", "<script>\n" + script);
  }

  private Programs() {}
}
