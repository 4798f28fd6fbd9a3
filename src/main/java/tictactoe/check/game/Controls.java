package tictactoe.check.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/**
 * How a program is played, as found by trying.
 *
 * @param opening gets past its questions, to the first move
 * @param firstMark the mark of the first move that is made for a person
 * @param start the board before that move: empty, unless a computer has begun
 * @param hasComputer whether the program answers each move with one of its own
 */
record Controls(
    Script opening,
    Keys keys,
    Display display,
    Mark firstMark,
    Board start,
    boolean hasComputer,
    Slip slip) {
  /** A taken cell that is tried so many times before one move, which has its index from 0. */
  record Slip(int before, int times) {
    static final Slip NONE = new Slip(0, 0);
  }

  /**
   * What makes a move.
   *
   * @param moves the actions that mark each cell
   * @param pause the actions that it waits for after each move, such as Enter
   * @param badInputs a word and a move off the board, if it takes text
   */
  record Keys(List<List<Action>> moves, List<Action> pause, List<List<Action>> badInputs) {}

  /** Controls whose mark and opponent are still to be seen. */
  Controls(Script opening, Keys keys, Display display) {
    this(opening, keys, display, Mark.X, Board.empty(), false, Slip.NONE);
  }

  Controls withPause(List<Action> pause) {
    return new Controls(opening, new Keys(keys.moves, pause, keys.badInputs), display);
  }

  Controls with(Slip other) {
    return new Controls(opening, keys, display, firstMark, start, hasComputer, other);
  }

  /** These controls once a first move has been seen to land in the cell, or null if it does not. */
  @Nullable Controls afterTrying(Runner runner, int cell) {
    Board before = startOf(runner.run(opening));
    Board shown = boardAfter(runner, List.of(cell));
    int added = before.count(Mark.BLANK) - shown.count(Mark.BLANK);
    boolean landed = before.at(cell) == Mark.BLANK && shown.at(cell) != Mark.BLANK;
    return landed && Display.isOneTurnLater(before, shown)
        ? new Controls(opening, keys, display, shown.at(cell), before, added == 2, Slip.NONE)
        : null;
  }

  boolean hasBegun() {
    return !start.equals(Board.empty());
  }

  boolean isClicked() {
    return move(0).get(0) instanceof Action.ClickCell;
  }

  /** The actions that mark a cell, without any pause. */
  List<Action> move(int cell) {
    return keys.moves.get(cell);
  }

  /** The opening, and then a move in each of these cells. */
  Script script(List<Integer> cells) {
    Script script = opening;
    for (int index = 0; index < cells.size(); index++) {
      for (int time = 0; index == slip.before && time < slip.times; time++) {
        script = script.then(move(cells.get(index - 1)));
      }
      script = script.then(move(cells.get(index))).then(keys.pause);
    }
    return script;
  }

  /** How many actions have been done after so many moves. */
  int actionsAfter(int moveCount) {
    int slipped = moveCount > slip.before ? slip.times * move(0).size() : 0;
    return opening.actions().size() + moveCount * actionsInAMove() + slipped;
  }

  private int actionsInAMove() {
    return move(0).size() + keys.pause.size();
  }

  /** What a move showed, by its index from 0, or null if the program had ended before it. */
  @Nullable Sight sightOf(Run run, int move) {
    List<Screen> screens =
        run.screensOf(actionsAfter(move + 1) - actionsInAMove(), actionsInAMove());
    return screens.isEmpty() ? null : display.read(screens);
  }

  /** The board that the last of some moves shows, or an empty one if it shows none. */
  Board boardAfter(Runner runner, List<Integer> cells) {
    Sight sight = sightOf(runner.run(script(cells)), cells.size() - 1);
    Board board = sight == null ? null : sight.fullest();
    return board == null ? Board.empty() : board;
  }

  /** The start in one run, since a computer's first move may be left to chance. */
  Board startOf(Run run) {
    return display.start(run.screens().get(Math.min(actionsAfter(0), run.screens().size() - 1)));
  }
}
