package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Screen;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/** Learns how a move is typed, by trying each way and looking where the marks land. */
final class Typing {
  /** Of nine moves, a computer may have taken one cell, and a fault may spoil two more. */
  private static final int ENOUGH_LANDINGS = 6;

  private static final int SYMMETRIES = 8;
  private static final List<Action> ENTER = MoveFormat.typing("");

  /** Controls that were tried, and the cells in which they put a mark. */
  private record Attempt(Controls controls, List<Integer> landed) {}

  private final Runner runner;
  private final List<Display> consoles = ConsoleDisplay.all(null);

  Typing(Runner runner) {
    this.runner = runner;
  }

  /** How to play from here, or null if the program takes no move yet. */
  @Nullable Controls tryAt(Run opening) {
    for (MoveFormat format : MoveFormat.all()) {
      // A computer that has begun may hold the one cell, but not both.
      boolean lands = marks(opening, format, 4) || (hasBegun(opening) && marks(opening, format, 1));
      Attempt best = lands ? bestAttempt(opening, format) : null;
      if (best != null) {
        int cell = best.landed().get(0);
        return withAnyPause(best.controls(), cell).withOpponent(runner, cell);
      }
      if (runner.isWornOut()) {
        break;
      }
    }
    return null;
  }

  boolean showsABoard(Run run) {
    for (Display display : displaysAt(run)) {
      if (!display.read(run.screens()).boards().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** A page may take its moves from dialogs, and show them in its cells. */
  private List<Display> displaysAt(Run run) {
    List<Display> displays = new ArrayList<>(consoles);
    if (!run.last().cells().isEmpty()) {
      displays.add(0, new GridDisplay(run.last().cells()));
    }
    return displays;
  }

  private boolean hasBegun(Run opening) {
    for (Display display : displaysAt(opening)) {
      if (!display.start(opening.last()).equals(Board.empty())) {
        return true;
      }
    }
    return false;
  }

  /** Whether one of a format's moves seems to put down a mark anywhere. */
  private boolean marks(Run opening, MoveFormat format, int move) {
    for (String line : linesAfter(opening, format, move)) {
      if (!ConsoleDisplay.hasAWord(line)
          && ConsoleDisplay.hasAMark(line)
          && !Lines.all(opening.last()).contains(line)) {
        return true;
      }
    }
    for (Display display : displaysAt(opening)) {
      if (!firstMove(opening, format, move, display, ENTER).equals(Board.empty())
          || !firstMove(opening, format, move, display, List.of()).equals(Board.empty())) {
        return true;
      }
    }
    return false;
  }

  /** The cells must be numbered from a corner, along rows or columns, as on a phone or a keypad. */
  private @Nullable Attempt bestAttempt(Run opening, MoveFormat format) {
    List<List<String>> screens = new ArrayList<>();
    for (int move = 0; move < 9 && !runner.isWornOut(); move++) {
      screens.add(linesAfter(opening, format, move));
    }
    CellColumns columns = CellColumns.seenIn(screens);
    List<Display> candidates = displaysAt(opening);
    candidates.addAll(columns == null ? List.of() : ConsoleDisplay.all(columns));
    Attempt best = null;
    for (List<Action> pause : List.of(List.<Action>of(), ENTER)) {
      for (Display display : candidates) {
        List<Board> boards = new ArrayList<>();
        for (int move = 0; move < 9 && !runner.isWornOut(); move++) {
          boards.add(firstMove(opening, format, move, display, pause));
        }
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
          for (Mark mark : List.of(Mark.X, Mark.O)) {
            List<Integer> landed = landings(display.start(opening.last()), boards, symmetry, mark);
            if (landed.size() >= (best == null ? ENOUGH_LANDINGS : best.landed().size() + 1)) {
              List<List<Action>> moves = format.byCell(symmetry);
              Controls controls =
                  new Controls(
                      opening.script(), moves, pause, format.badInputs(), display, mark, false);
              best = new Attempt(controls, landed);
            }
          }
        }
      }
    }
    return best;
  }

  private static List<Integer> landings(Board start, List<Board> boards, int symmetry, Mark mark) {
    List<Integer> landed = new ArrayList<>();
    for (int move = 0; move < boards.size(); move++) {
      int cell = MoveFormat.cellOf(move, symmetry);
      if (start.at(cell) == Mark.BLANK && boards.get(move).at(cell) == mark) {
        landed.add(cell);
      }
    }
    return landed;
  }

  private List<String> linesAfter(Run opening, MoveFormat format, int move) {
    List<String> lines = new ArrayList<>();
    for (Screen screen : screensAfter(opening, format, move, ENTER)) {
      lines.addAll(Lines.all(screen));
    }
    return lines;
  }

  /** Enter is always sent too, so that one run shows the move with a pause and without. */
  private List<Screen> screensAfter(Run opening, MoveFormat format, int move, List<Action> pause) {
    List<Action> typed = MoveFormat.typing(format.moves().get(move));
    Run run = runner.run(opening.script().then(typed).then(ENTER));
    return run.screensOf(opening.script().actions().size(), typed.size() + pause.size());
  }

  /** The board after a first move, or an empty one if that seems to have marked nothing. */
  private Board firstMove(
      Run opening, MoveFormat format, int move, Display display, List<Action> pause) {
    List<Screen> screens = screensAfter(opening, format, move, pause);
    Board board = screens.isEmpty() ? null : display.read(screens).fullest();
    boolean isMarked =
        board != null && Display.isOneTurnLater(display.start(opening.last()), board);
    return board != null && isMarked ? board : Board.empty();
  }

  /** A program may show the move at once, and only then wait for Enter. */
  private Controls withAnyPause(Controls plain, int firstCell) {
    Controls paused = plain.withPause(ENTER);
    return !takesASecondMove(plain, firstCell) && takesASecondMove(paused, firstCell)
        ? paused
        : plain;
  }

  /** Two are tried, since a line that is taken for Enter may set off a computer that picks one. */
  private boolean takesASecondMove(Controls controls, int firstCell) {
    int[] blanks = controls.boardAfter(runner, List.of(firstCell)).blanks();
    for (int cell : List.of(blanks[0], blanks[blanks.length - 1])) {
      if (controls.boardAfter(runner, List.of(firstCell, cell)).at(cell) == Mark.BLANK) {
        return false;
      }
    }
    return true;
  }
}
