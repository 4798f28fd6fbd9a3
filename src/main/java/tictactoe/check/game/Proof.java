package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.Game;
import tictactoe.internal.Sentence;

/**
 * What a learner can do to see a fault.
 *
 * @param game the legal moves that were made
 * @param moves each line to type, or each thing to click or fill in, from the program's start. An
 *     empty one is Enter alone, and a cell is its number from 1 in reading order.
 * @param isClicked whether the program is a page or a window
 * @param hints what else the learner must know to get this game
 * @param printed what the program showed, with each typed line echoed: one text from its start, and
 *     one more for each move of the game. The last also holds all that came after.
 */
public record Proof(
    Game game, List<String> moves, boolean isClicked, List<Sentence> hints, List<String> printed) {
  /** The moves in a sentence. */
  public Sentence howToSee() {
    List<String> shown = new ArrayList<>();
    for (String move : moves) {
      shown.add(move.isEmpty() ? "↵" : move);
    }
    return Sentence.of(isClicked ? "referee.click" : "referee.type", String.join(" · ", shown));
  }

  Proof withHint(Sentence hint) {
    List<Sentence> more = new ArrayList<>(hints);
    more.add(hint);
    return new Proof(game, moves, isClicked, more, printed);
  }
}
