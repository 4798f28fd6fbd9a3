package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/** Learns what the marks of a page or window look like, by clicking its cells. */
final class Clicking {
  private Clicking() {}

  /** How to play from here, or null if a click on a cell does not mark it yet. */
  static @Nullable Controls tryAt(Runner runner, Run opening) {
    List<Screen.Cell> blanks = opening.last().cells();
    if (blanks.isEmpty()) {
      return null;
    }
    GridDisplay grid = new GridDisplay(blanks);
    List<List<Action>> moves = new ArrayList<>();
    for (int cell = 0; cell < 9; cell++) {
      moves.add(List.of(new Action.ClickCell(cell)));
    }
    Script script = opening.script();
    Controls controls = new Controls(script, moves, List.of(), List.of(), grid, Mark.X, false);
    Board start = controls.start(opening);
    int[] free = start.blanks();
    int first = free[1];
    Run run = runner.run(controls.script(script.seed(), List.of(first, free[6], free[5])));
    grid.learnMarks(run.screensOf(script.actions().size(), 3), first);
    Board board = controls.boardAfter(runner, List.of(first));
    boolean landed = board.at(first) != Mark.BLANK && Display.isOneTurnLater(start, board);
    return landed ? controls.withOpponent(runner, first) : null;
  }
}
