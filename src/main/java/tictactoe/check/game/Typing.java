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

  private static final List<Action> ENTER = MoveFormat.typing("");

  /** Controls that were tried, and the cells in which they put a mark. */
  private record Attempt(Controls controls, List<Integer> landed) {}

  private final Runner runner;
  private final Clues clues;
  private final List<Run> triedAt = new ArrayList<>();
  private final List<Display> consoles = ConsoleDisplay.all(Lettering.PLAIN, null);

  Typing(Runner runner, Clues clues) {
    this.runner = runner;
    this.clues = clues;
  }

  /** How to play from here, or null if the program takes no move yet. */
  @Nullable Controls tryAt(Run opening) {
    if (showsABoard(opening) && !Answers.isPlainlyAQuestion(opening)) {
      triedAt.add(opening);
    }
    boolean hasBegun = hasBegun(opening);
    for (MoveFormat format : MoveFormat.all(instructionsAt(opening), clues)) {
      // A computer that has begun may hold the one cell, but not both.
      boolean lands = marks(opening, format, 4) || (hasBegun && marks(opening, format, 1));
      Attempt best = lands ? bestAttempt(opening, format) : null;
      if (best != null) {
        int cell = best.landed().get(0);
        return withAnyPause(best.controls(), cell).afterTrying(runner, cell);
      }
      if (runner.isWornOut()) {
        break;
      }
    }
    return null;
  }

  /** A program may say how to move only once it has turned down the commonest way. */
  private List<String> instructionsAt(Run opening) {
    List<String> lines = Lines.of(opening.last());
    for (Screen refusal : screensAfter(opening, MoveFormat.COMMONEST, List.of(4), List.of())) {
      lines.addAll(refusal.ending().waits() ? Lines.of(refusal) : List.of());
    }
    return lines;
  }

  /** The runs that showed a board, and at which moves have been typed. */
  List<Run> triedAt() {
    return triedAt;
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

  /** Whether a format's move draws something new, which another of its moves does not. */
  private boolean marks(Run opening, MoveFormat format, int move) {
    List<Screen> screens = screensAfter(opening, format, List.of(move), ENTER);
    for (Screen screen : screens) {
      if (!screen.cells().equals(opening.last().cells())) {
        return true;
      }
    }
    List<String> drawn = drawingOn(screens);
    return !Lines.all(opening.last()).containsAll(drawn)
        && !runner.isWornOut()
        && !drawn.equals(drawingOn(screensAfter(opening, format, List.of(0), ENTER)));
  }

  /** The cells must be numbered from a corner, along rows or columns, as on a phone or a keypad. */
  private @Nullable Attempt bestAttempt(Run opening, MoveFormat format) {
    List<Display> candidates = displaysByColumns(opening, format);
    candidates.addAll(displaysAt(opening));
    Attempt best = null;
    for (List<Action> pause : List.of(List.<Action>of(), ENTER)) {
      for (Display display : candidates) {
        if (best != null && best.landed().size() == 9) {
          return best;
        }
        Board start = display.start(opening.last());
        List<Board> boards = new ArrayList<>();
        for (int move = 0; move < 9 && !runner.isWornOut(); move++) {
          boards.add(
              firstMove(display.read(screensAfter(opening, format, List.of(move), pause)), start));
        }
        for (int symmetry = 0; symmetry < MoveFormat.SYMMETRIES; symmetry++) {
          for (Mark mark : List.of(Mark.X, Mark.O)) {
            List<Integer> landed = landings(start, boards, symmetry, mark);
            if (landed.size() >= (best == null ? ENOUGH_LANDINGS : best.landed().size() + 1)) {
              Controls.Keys keys =
                  new Controls.Keys(format.byCell(symmetry), pause, format.badInputs());
              best = new Attempt(new Controls(opening.script(), keys, display), landed);
            }
          }
        }
      }
    }
    return best;
  }

  /** The displays that the first moves bear out, by where in their rows they drew a mark. */
  private List<Display> displaysByColumns(Run opening, MoveFormat format) {
    List<List<String>> drawings = new ArrayList<>();
    for (int move = 0; move < 9 && !runner.isWornOut(); move++) {
      drawings.add(drawingOn(screensAfter(opening, format, List.of(move), ENTER)));
    }
    List<Display> displays = new ArrayList<>();
    if (runner.isWornOut()) {
      return displays;
    }
    List<String> later = drawingOn(screensAfter(opening, format, List.of(4, 3, 0, 1), List.of()));
    for (boolean evensCells : List.of(false, true)) {
      Lettering lettering = Lettering.seenIn(drawings, later, evensCells);
      List<List<String>> rewritten = new ArrayList<>(drawings);
      rewritten.replaceAll(lettering::rewrite);
      CellColumns columns = CellColumns.seenIn(rewritten);
      if (columns != null && !lettering.hasAMarkFrom(opening.script())) {
        displays.addAll(ConsoleDisplay.all(lettering, columns));
      }
    }
    return displays;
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

  /** The lines that have no word in them. */
  private static List<String> drawingOn(List<Screen> screens) {
    List<String> lines = new ArrayList<>();
    for (Screen screen : screens) {
      lines.addAll(Lines.of(screen));
    }
    lines.removeIf(Lines::hasAWord);
    return lines;
  }

  /** Enter is always sent too, so that one run shows the moves with a pause and without. */
  private List<Screen> screensAfter(
      Run opening, MoveFormat format, List<Integer> moves, List<Action> pause) {
    List<Action> typed = new ArrayList<>();
    for (int move : moves) {
      typed.addAll(MoveFormat.typing(format.moves().get(move)));
    }
    Run run = runner.run(opening.script().then(typed).then(ENTER));
    return run.screensOf(opening.script().actions().size(), typed.size() + pause.size());
  }

  /** The board after a first move, or an empty one if that seems to have marked nothing. */
  private static Board firstMove(Sight sight, Board start) {
    Board board = sight.fullest();
    return board != null && Display.isOneTurnLater(start, board) ? board : Board.empty();
  }

  /**
   * Before the next move, a program may wait for Enter, or for the answer that led to the first.
   */
  private Controls withAnyPause(Controls plain, int firstCell) {
    List<Action> opening = plain.opening().actions();
    List<Action> lastAnswer = opening.subList(Math.max(0, opening.size() - 1), opening.size());
    for (List<Action> pause : List.of(List.<Action>of(), ENTER, lastAnswer)) {
      if (takesASecondMove(plain.withPause(pause), firstCell)) {
        return plain.withPause(pause);
      }
    }
    return plain;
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
