package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Screen;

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
    Controls.Keys keys = new Controls.Keys(moves, List.of(), List.of());
    Controls controls = new Controls(opening.script(), keys, grid);
    int[] free = controls.startOf(opening).blanks();
    int first = free[1];
    Run run = runner.run(controls.script(List.of(first, free[6], free[5])));
    grid.learnMarks(run.screensOf(controls.actionsAfter(0), 3), first);
    return controls.afterTrying(runner, first);
  }
}
