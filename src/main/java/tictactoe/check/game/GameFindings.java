package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.findings.Findings;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/**
 * How a whole game did when it was played.
 *
 * @param fault the shortest game that shows a fault, or null if none does
 * @param right how many games were played rightly
 * @param total how many were played
 * @param tried each rule that was put to the test
 * @param remarks what is no fault of the rules, and fails no one
 */
public record GameFindings(
    @Nullable GameFault fault,
    int right,
    int total,
    List<Trial> tried,
    List<Remark> remarks,
    Opponents opponents)
    implements Findings {

  /** A rule, and whether it held in every game. */
  public record Trial(Sentence rule, boolean held) {}

  /**
   * Who was seen to play.
   *
   * @param hasTwoPlayers whether two people can, so that every kind of ending could be reached
   * @param computerBegins whether there is a computer, and it began in each way to play it
   */
  public record Opponents(boolean hasTwoPlayers, boolean computerBegins) {}

  /** What is no fault of the rules. */
  public enum Remark {
    /** A word, or a number off the board, crashes or hangs it. */
    BAD_INPUT,
    /** A taken cell costs the turn. */
    LOSES_TURN;

    /** Its name in a report. */
    public String code() {
      return Text.codeOf(this);
    }

    public Sentence sentence() {
      return Sentence.of(this == BAD_INPUT ? "referee.badInput" : "referee.losesTurn");
    }
  }

  @Override
  public @Nullable String mistake() {
    return fault == null ? null : fault.mistake();
  }

  @Override
  public Sentence headline() {
    return fault == null
        ? Sentence.of("referee.allRight", total)
        : Sentence.of("referee.someWrong");
  }

  @Override
  public List<Sentence> advice() {
    List<Sentence> advice = new ArrayList<>();
    if (fault != null) {
      advice.add(fault.withItsCause());
      advice.addAll(fault.proof().hints());
    } else if (!opponents.hasTwoPlayers()) {
      advice.add(Sentence.of("referee.onlyComputer"));
    }
    return advice;
  }

  @Override
  public String file() {
    return fault == null ? "" : fault.trouble().file();
  }

  @Override
  public int line() {
    return fault == null ? 0 : fault.trouble().line();
  }

  @Override
  public List<Sentence> details() {
    return fault == null || fault.proof().moves().isEmpty()
        ? List.of()
        : List.of(fault.proof().howToSee());
  }
}
