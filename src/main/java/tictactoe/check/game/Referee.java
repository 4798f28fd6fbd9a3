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
  private List<Controls> ways = List.of();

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
    ways = openings.ways();
    return findings;
  }

  /**
   * Whether the computer that was played does not lose the game that its function lost. The
   * function was then called in some other way than the program calls it.
   *
   * @param lost a game that the function's opponent won
   */
  public boolean refutes(Game lost) {
    boolean hasAComputer = false;
    for (Controls way : ways) {
      hasAComputer |= way.hasComputer();
      if (way.hasComputer() && new Match(runner, way).beatsTheComputerAsIn(lost)) {
        return false;
      }
    }
    return hasAComputer;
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
