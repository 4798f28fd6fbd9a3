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
 * @param moves the actions that mark each cell
 * @param pause the actions that it waits for after each move, such as Enter
 * @param badInputs a word and a move off the board, if it takes text
 * @param firstMark the mark of the first move that is made for a person
 * @param hasComputer whether the program answers each move with one of its own
 */
record Controls(
    Script opening,
    List<List<Action>> moves,
    List<Action> pause,
    List<List<Action>> badInputs,
    Display display,
    Mark firstMark,
    boolean hasComputer) {

  Controls withPause(List<Action> other) {
    return new Controls(opening, moves, other, badInputs, display, firstMark, hasComputer);
  }

  /** These controls, once it has been seen whether a first move in this cell gets a reply. */
  Controls withOpponent(Runner runner, int cell) {
    Board start = start(runner.run(opening));
    Board shown = boardAfter(runner, List.of(cell));
    boolean replies = shown.count(Mark.BLANK) < start.count(Mark.BLANK) - 1;
    return new Controls(opening, moves, pause, badInputs, display, shown.at(cell), replies);
  }

  /** The opening, and then a move in each of these cells. */
  Script script(int seed, List<Integer> cells) {
    Script script = new Script(seed, opening.actions());
    for (int cell : cells) {
      script = script.then(moves.get(cell)).then(pause);
    }
    return script;
  }

  /** How many actions have been done after so many moves. */
  int actionsAfter(int moveCount) {
    return opening.actions().size() + moveCount * (moves.get(0).size() + pause.size());
  }

  /** What a move showed, by its index from 0, or null if the program had ended before it. */
  @Nullable Sight sightOf(Run run, int move) {
    int first = actionsAfter(move);
    List<Screen> screens = run.screensOf(first, actionsAfter(move + 1) - first);
    return screens.isEmpty() ? null : display.read(screens);
  }

  /** The board that the last of some moves shows, or an empty one if it shows none. */
  Board boardAfter(Runner runner, List<Integer> cells) {
    Sight sight = sightOf(runner.run(script(opening.seed(), cells)), cells.size() - 1);
    Board board = sight == null ? null : sight.fullest();
    return board == null ? Board.empty() : board;
  }

  /** The board before a person's first move: empty, unless a computer has begun. */
  Board start(Run run) {
    return display.start(run.screens().get(Math.min(actionsAfter(0), run.screens().size() - 1)));
  }
}
