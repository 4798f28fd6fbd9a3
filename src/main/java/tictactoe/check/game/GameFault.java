package tictactoe.check.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Trouble;
import tictactoe.internal.Sentence;

/**
 * A broken rule.
 *
 * @param mistake its name in a report
 * @param sentence what should have happened
 * @param cells those to light on the proof's last board
 * @param trouble what the program threw, if anything
 */
public record GameFault(
    String mistake, Sentence sentence, Proof proof, List<Integer> cells, Trouble trouble) {

  GameFault(String mistake, Sentence sentence, Proof proof) {
    this(mistake, sentence, proof, List.of(), Trouble.NONE);
  }

  /** What should have happened, and then any error. */
  Sentence withItsCause() {
    return trouble.happened() ? Sentence.of("check.then", sentence, trouble.sentence()) : sentence;
  }

  GameFault lighting(List<Integer> lit) {
    return new GameFault(mistake, sentence, proof, lit, trouble);
  }

  GameFault withHint(Sentence hint) {
    return new GameFault(mistake, sentence, proof.withHint(hint), cells, trouble);
  }

  /** The fault of a program that threw or never answered, or null if it did neither. */
  static @Nullable GameFault ofCrash(Sight sight, Proof proof) {
    if (sight.ending().wasStopped()) {
      return stopped(sight.ending(), proof);
    }
    return sight.ending() == Ending.THREW ? threw(sight.trouble(), proof) : null;
  }

  static GameFault stopped(Ending ending, Proof proof) {
    String key = ending == Ending.TIMED_OUT ? "referee.hangs" : "referee.dies";
    return new GameFault("hangs", Sentence.of(key), proof);
  }

  static GameFault threw(Trouble trouble, Proof proof) {
    String key = proof.moves().isEmpty() ? "referee.threwAtStart" : "referee.threw";
    return new GameFault("threw", Sentence.of(key), proof, List.of(), trouble);
  }

  /** A page outlives an error, which is then the cause of whatever else went wrong in that move. */
  GameFault orErrorIn(Sight sight) {
    Trouble error = sight.trouble();
    return error.happened() ? new GameFault("threw", sentence, proof, cells, error) : this;
  }

  /**
   * This fault, where the same moves go right in a plain game. So it has none of the names that
   * blame the test for a line.
   */
  GameFault only(String whenKey) {
    boolean blamesLines =
        mistake.endsWith("-line") || List.of("one-sided", "never-wins").contains(mistake);
    return new GameFault(
        blamesLines ? "other" : mistake, Sentence.of(whenKey, sentence), proof, cells, trouble);
  }

  /** Whether a search may only be slow. One takes long only while the board is nearly empty. */
  boolean mayBeASlowSearch() {
    return mistake.equals("hangs") && proof.game().cursor() < 5;
  }
}
