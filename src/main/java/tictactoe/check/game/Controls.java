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
    return opening.actions().size() + moveCount * actionsPerMove();
  }

  int actionsPerMove() {
    return moves.get(0).size() + pause.size();
  }

  /** What a move showed, by its index from 0, or null if the program had ended before it. */
  @Nullable Sight sightOf(Run run, int move) {
    List<Screen> screens = run.screensOf(actionsAfter(move), actionsPerMove());
    return screens.isEmpty() ? null : display.read(screens);
  }

  /** The board before a person's first move: empty, unless a computer has begun. */
  static Board start(Display display, Run run, int openingLength) {
    Screen screen = run.screens().get(Math.min(openingLength, run.screens().size() - 1));
    Board start = Board.empty();
    for (Board board : display.read(List.of(screen)).boards()) {
      start = board.count(Mark.BLANK) == 8 ? board : start;
    }
    return start;
  }
}
