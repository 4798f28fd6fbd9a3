package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Trouble;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.internal.Text;

/** Tries each way of making a move on a program that waits, and looks where the marks land. */
final class Calibration {
  /** Of nine moves, a computer may have taken one cell, and a fault may spoil two more. */
  private static final int ENOUGH_LANDINGS = 6;

  private static final int CENTRE = 4;
  private static final List<Action> ENTER = MoveFormat.typing("");

  private final Runner runner;
  private final ConsoleDisplay console = new ConsoleDisplay();
  private @Nullable GameFault unknownName;
  private boolean sawABoard;

  Calibration(Runner runner) {
    this.runner = runner;
  }

  /** How to play from here, or null if the program takes no move yet. */
  @Nullable Controls tryAt(Run opening) {
    return opening.last().ending() == Ending.AWAITS_CLICK ? tryClicks(opening) : tryTyping(opening);
  }

  /** A misspelt name that some input ran into. It is a fault whatever that input meant. */
  @Nullable GameFault unknownName() {
    return unknownName;
  }

  boolean sawABoard() {
    return sawABoard;
  }

  private @Nullable Controls tryTyping(Run opening) {
    Script script = opening.script();
    Board start = Controls.start(console, opening, script.actions().size());
    sawABoard |= !console.read(opening.screens()).boards().isEmpty();
    // Every format's middle move marks the centre, and its second an edge.
    int trial = start.at(CENTRE) == Mark.BLANK ? CENTRE : 1;
    for (MoveFormat format : MoveFormat.all()) {
      List<Action> move = MoveFormat.typing(format.moves().get(trial));
      Run run = runner.run(script.then(move).then(ENTER));
      noteUnknownName(run, script.actions().size() + move.size());
      for (List<Action> pause : List.of(List.<Action>of(), ENTER)) {
        Board board = boardAfter(run, script, move.size() + pause.size());
        sawABoard |= board != null;
        if (board != null && isAStepFrom(start, board)) {
          Controls controls = arrange(script, start, format, pause);
          if (controls != null) {
            return controls;
          }
          break;
        }
      }
      if (runner.isWornOut()) {
        break;
      }
    }
    return null;
  }

  /** The cells must be numbered from a corner, along rows or columns, as on a phone or a keypad. */
  private @Nullable Controls arrange(
      Script opening, Board start, MoveFormat format, List<Action> pause) {
    List<Script> scripts = new ArrayList<>();
    for (String move : format.moves()) {
      scripts.add(opening.then(MoveFormat.typing(move)).then(ENTER));
    }
    List<Board> boards = new ArrayList<>();
    for (Run run : runner.runAll(scripts)) {
      int length = MoveFormat.typing(format.moves().get(0)).size() + pause.size();
      Board board = boardAfter(run, opening, length);
      boards.add(board != null && isAStepFrom(start, board) ? board : start);
    }
    for (int symmetry = 0; symmetry < 8; symmetry++) {
      for (Mark mark : List.of(Mark.X, Mark.O)) {
        List<List<Action>> moves = new ArrayList<>(Collections.nCopies(9, ENTER));
        List<Integer> landed = new ArrayList<>();
        for (int i = 0; i < boards.size(); i++) {
          int cell = turned(i, symmetry);
          moves.set(cell, MoveFormat.typing(format.moves().get(i)));
          if (start.at(cell) == Mark.BLANK && boards.get(i).at(cell) == mark) {
            landed.add(cell);
          }
        }
        if (landed.size() >= ENOUGH_LANDINGS) {
          List<List<Action>> bad =
              List.of(MoveFormat.typing("abc\nabc"), MoveFormat.typing(format.offTheBoard()));
          Controls first = new Controls(opening, moves, pause, bad, console, mark, false);
          return withOpponent(withPause(first, start, landed.get(0)), start, landed);
        }
      }
    }
    return null;
  }

  /** A program may show the move at once, and only then wait for Enter. */
  private Controls withPause(Controls plain, Board start, int firstCell) {
    Controls paused =
        new Controls(
            plain.opening(),
            plain.moves(),
            ENTER,
            plain.badInputs(),
            console,
            plain.firstMark(),
            false);
    boolean needsPause =
        !takesASecondMove(plain, start, firstCell) && takesASecondMove(paused, start, firstCell);
    return needsPause ? paused : plain;
  }

  private boolean takesASecondMove(Controls controls, Board start, int firstCell) {
    Board first = boardAfter(controls, List.of(firstCell), start);
    int[] blanks = first.blanks();
    int secondCell = blanks[blanks.length - 1];
    Board second = boardAfter(controls, List.of(firstCell, secondCell), first);
    boolean computerPlays = first.count(Mark.BLANK) < start.count(Mark.BLANK) - 1;
    // A line that was taken for Enter may set off a computer, which may choose the same cell.
    return second.at(secondCell) != Mark.BLANK
        && (computerPlays || boardAfter(controls, List.of(firstCell, blanks[0]), first).at(blanks[0]) != Mark.BLANK);
  }

  private Controls withOpponent(Controls controls, Board start, List<Integer> cells) {
    boolean answers = false;
    for (int cell : cells.subList(0, Math.min(2, cells.size()))) {
      Board board = boardAfter(controls, List.of(cell), start);
      answers |= board.count(Mark.BLANK) < start.count(Mark.BLANK) - 1;
    }
    return new Controls(
        controls.opening(),
        controls.moves(),
        controls.pause(),
        controls.badInputs(),
        controls.display(),
        controls.firstMark(),
        answers);
  }

  private @Nullable Controls tryClicks(Run opening) {
    List<Screen.View> views = opening.last().views();
    if (views.isEmpty() || views.get(views.size() - 1).cells().isEmpty()) {
      return null;
    }
    sawABoard = true;
    GridDisplay grid = new GridDisplay(views.get(views.size() - 1).cells());
    Board start = Controls.start(grid, opening, opening.script().actions().size());
    List<List<Action>> moves = new ArrayList<>();
    for (int cell = 0; cell < 9; cell++) {
      moves.add(List.of(new Action.ClickCell(cell)));
    }
    int[] blanks = start.blanks();
    List<Integer> cells = List.of(blanks[1], blanks[6], blanks[5]);
    Script script = opening.script();
    Controls guess = new Controls(script, moves, List.of(), List.of(), grid, Mark.X, false);
    Run run = runner.run(guess.script(script.seed(), cells));
    noteUnknownName(run, script.actions().size() + 1);
    learnMarks(grid, run.screensOf(script.actions().size(), cells.size()), cells.get(0));
    Board board = boardAfter(guess, cells.subList(0, 1), start);
    Mark mark = board.at(cells.get(0));
    if (mark == Mark.BLANK || !isAStepFrom(start, board)) {
      return null;
    }
    Controls controls = new Controls(script, moves, List.of(), List.of(), grid, mark, false);
    return withOpponent(controls, start, cells);
  }

  /** Both marks are taken from the last view, where neither is the latest move and lit as such. */
  private static void learnMarks(GridDisplay grid, List<Screen> screens, int firstCell) {
    int secondCell = -1;
    for (Screen screen : screens) {
      for (Screen.View view : screen.views()) {
        if (!view.cells().isEmpty() && !grid.gains(view, firstCell).isEmpty()) {
          secondCell = secondCell < 0 ? onlyOtherChange(grid, view, firstCell) : secondCell;
          if (secondCell >= 0) {
            grid.learnMarks(view, firstCell, secondCell);
          }
        }
      }
    }
  }

  private static int onlyOtherChange(GridDisplay grid, Screen.View view, int firstCell) {
    List<Integer> changed = new ArrayList<>();
    for (int cell = 0; cell < 9; cell++) {
      if (cell != firstCell && !grid.gains(view, cell).isEmpty()) {
        changed.add(cell);
      }
    }
    return changed.size() == 1 ? changed.get(0) : -1;
  }

  private void noteUnknownName(Run run, int actionCount) {
    for (Screen screen : run.screensOf(0, actionCount)) {
      Trouble trouble = screen.trouble();
      boolean isUnknown =
          trouble.message().startsWith("NameError")
              || trouble.message().startsWith("UnboundLocalError")
              || trouble.message().startsWith("ReferenceError");
      // A program that evaluates what is typed would take a word of ours for a name.
      if (unknownName == null && isUnknown && trouble.isProgramsOwn() && typesNoWord(run)) {
        Proof proof = run.proof(Game.classic(), List.of(), actionCount);
        unknownName = GameFault.threw(trouble, proof);
      }
    }
  }

  private static boolean typesNoWord(Run run) {
    for (Action action : run.script().actions()) {
      if (action instanceof Action.Type type) {
        for (String token : Lines.tokens(type.line())) {
          if (Text.wholeNumber(token) < 0) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private @Nullable Board boardAfter(Run run, Script opening, int actionCount) {
    List<Screen> screens = run.screensOf(opening.actions().size(), actionCount);
    return screens.isEmpty() ? null : console.read(screens).fullest();
  }

  /** The board that the last of some moves showed, or the given one if it showed none. */
  private Board boardAfter(Controls controls, List<Integer> cells, Board otherwise) {
    Run run = runner.run(controls.script(controls.opening().seed(), cells));
    Sight sight = controls.sightOf(run, cells.size() - 1);
    Board board = sight == null ? null : sight.fullest();
    return board == null || board.isFull() ? otherwise : board;
  }

  /** Whether a board has one or two marks more: a move, and perhaps a computer's reply. */
  private static boolean isAStepFrom(Board start, Board board) {
    int added = start.count(Mark.BLANK) - board.count(Mark.BLANK);
    return added == 1 || added == 2;
  }

  /** Where a cell goes under one of the eight symmetries of the square. */
  private static int turned(int cell, int symmetry) {
    int row = (symmetry & 1) == 0 ? cell / 3 : 2 - cell / 3;
    int column = (symmetry & 2) == 0 ? cell % 3 : 2 - cell % 3;
    return (symmetry & 4) == 0 ? row * 3 + column : column * 3 + row;
  }
}
