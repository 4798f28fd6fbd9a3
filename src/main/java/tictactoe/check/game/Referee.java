package tictactoe.check.game;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Trouble;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.internal.Sentence;

/**
 * Plays a whole program as a person would. It finds out how to play ({@link Openings}, {@link
 * Typing}, {@link Clicking}), plays ({@link Series}), and judges what it saw ({@link Rulings}).
 */
public final class Referee {
  /** The report's name for a game that could not be played. */
  public static final String NOT_PLAYED = "not-played";

  private final Runner runner;
  private final Clues clues;
  private List<Controls> computers = List.of();

  public Referee(Driver driver, Clues clues) {
    this.runner = new Runner(driver);
    this.clues = clues;
  }

  static NotChecked notPlayed(Sentence why) {
    return new NotChecked(NOT_PLAYED, Sentence.of("referee.notPlayed"), List.of(why), "", 0);
  }

  static NotChecked lacks(Trouble trouble) {
    return notPlayed(Sentence.of("referee.lacks", trouble.lacks()));
  }

  /**
   * Gives {@link GameFindings}, or {@link NotChecked} with the reason why it was not played.
   *
   * @param suspects boards to play through as well, such as those that its function gets wrong.
   *     They are asked for last, since finding them may use up the time.
   */
  public Findings play(Supplier<List<Board>> suspects) {
    Run start = runner.run(new Script(1, List.of()));
    Typing typing = new Typing(runner, clues);
    // Moves that are typed at a menu cost many runs, and may start what a person never would.
    Openings openings =
        new Openings(runner, start, run -> isAMenu(run, typing) ? null : tryAt(run, typing));
    openings.findTwoPlayers();
    if (openings.ways().isEmpty()) {
      openings = new Openings(runner, start, run -> tryAt(run, typing));
      openings.findTwoPlayers();
    }
    if (openings.ways().isEmpty()) {
      return new NoMove(runner, start, typing, clues).explain();
    }
    Findings findings = new Series(runner, openings, clues.searches(), suspects).play();
    computers = openings.computers();
    return findings;
  }

  /**
   * Whether play does not bear out the game that a function lost, so that the program must call it
   * in some other way. An easy level loses many games, so one of several must lose by the same
   * moves.
   *
   * @param lost a game that the function's opponent won
   */
  public boolean refutes(Game lost) {
    boolean isWithstood = false;
    boolean isSeated = false;
    for (Controls way : computers) {
      Match.Likeness likeness = new Match(runner, way).likenessTo(lost);
      if (likeness == Match.Likeness.THE_SAME) {
        return false;
      }
      isSeated |= likeness != Match.Likeness.OTHER_SEAT;
      isWithstood |= likeness == Match.Likeness.NOT_LOST;
    }
    return isWithstood || (!isSeated && !computers.isEmpty());
  }

  private @Nullable Controls tryAt(Run opening, Typing typing) {
    boolean clicks = opening.last().ending() == Ending.AWAITS_CLICK;
    return clicks ? Clicking.tryAt(runner, opening) : typing.tryAt(opening);
  }

  private static boolean isAMenu(Run run, Typing typing) {
    return run.last().ending() != Ending.AWAITS_CLICK
        && Answers.isPlainlyAQuestion(run)
        && !typing.showsABoard(run);
  }
}
