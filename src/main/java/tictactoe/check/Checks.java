package tictactoe.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.findings.Fault;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.Usage;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.game.Clues;
import tictactoe.check.game.GameFindings;
import tictactoe.check.game.Referee;
import tictactoe.check.player.PlayerCheck;
import tictactoe.check.player.Purpose;
import tictactoe.check.winner.WinnerCheck;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;

/** Decides which checks a program gets, and which of their findings count. */
public final class Checks {
  /** So many of the boards that its function gets wrong are also played. */
  private static final int MAX_SUSPECTS = 6;

  private final Driver driver;
  private final Program program;
  private final CheckOptions options;
  private final List<Findings> findings = new ArrayList<>();
  private final List<Sentence> notes = new ArrayList<>();
  private @Nullable Listing listing;
  private boolean leavesOutTheGame;
  private @Nullable Findings besidePlay;

  private Checks(Driver driver, Program program, CheckOptions options) {
    this.driver = driver;
    this.program = program;
    this.options = options;
  }

  /** Compiles or loads a program, checks it, and ends it. */
  public static Verdict run(Toolchain toolchain, Program program, CheckOptions options) {
    try (Driver driver = toolchain.open(program)) {
      return run(driver, program, options);
    } catch (CannotCheck cause) {
      return Verdict.of(NotChecked.of(cause), pathsOf(program));
    }
  }

  /** Checks a program whose driver is open, and leaves that open. */
  public static Verdict run(Driver driver, Program program, CheckOptions options) {
    Checks checks = new Checks(driver, program, options);
    checks.runTask();
    List<Findings> findings = checks.findings;
    for (Findings each : findings) {
      if (each instanceof GameFindings game) {
        game.remarks().forEach(remark -> checks.notes.add(remark.sentence()));
      }
    }
    findings.sort((a, b) -> rank(a) - rank(b));
    return new Verdict(
        findings, checks.notes, checks.leavesOutTheGame, pathsOf(program), checks.listing);
  }

  /** A fault comes first, then whatever left the check unfinished, and then what passed. */
  private static int rank(Findings findings) {
    return findings.passed() ? 2 : findings instanceof NotChecked ? 1 : 0;
  }

  private static List<String> pathsOf(Program program) {
    List<String> paths = new ArrayList<>();
    for (SourceFile file : program.files()) {
      paths.add(file.path());
    }
    return paths;
  }

  private void runTask() {
    Purpose purpose;
    try {
      listing = driver.listing();
      purpose = new Purpose(listing);
    } catch (CannotCheck cause) {
      findings.add(NotChecked.of(cause));
      return;
    }
    switch (options.task()) {
      case WINNER -> findings.add(checkWinner(false));
      case PLAYER -> findings.add(checkPlayer(options));
      case GAME -> checkGame(refereeFor(purpose));
      case PROGRAM -> checkProgram(refereeFor(purpose), purpose);
    }
  }

  private Referee refereeFor(Purpose purpose) {
    StringBuilder source = new StringBuilder();
    program.files().forEach(file -> source.append(file.text()).append('\n'));
    return new Referee(driver, Clues.in(source.toString(), purpose.searches()));
  }

  private void checkGame(Referee referee) {
    Findings game = orWhyNot(() -> referee.play(List::of));
    findings.add(game);
    if (game instanceof GameFindings && !game.passed()) {
      locateFault(game, checkWinner(true));
    }
  }

  private void checkProgram(Referee referee, Purpose purpose) {
    Findings game = orWhyNot(() -> referee.play(() -> suspects(checkWinner(true))));
    Findings winner = checkWinner(game instanceof GameFindings);
    if (game instanceof GameFindings played) {
      findings.add(game);
      if (!game.passed()) {
        locateFault(game, winner);
        return;
      } else if (winner.passed() || isBeyondPlay(winner, played)) {
        findings.add(winner);
      }
    } else if (Objects.equals(game.mistake(), winner.mistake())) {
      findings.add(game); // One cause, such as the time, has stopped both.
      return;
    } else {
      findings.add(winner);
      leavesOutTheGame = true;
      notes.add(Sentence.of("both", game.headline(), game.advice().get(0)));
    }
    boolean hasNothingElse = isMissing(winner) && !(game instanceof GameFindings);
    if (hasNothingElse || (purpose.searches() && options.function() == null)) {
      addPlayer(referee, purpose, winner, game);
    }
  }

  /** Checks the player, again with what play and the winner function showed if it fails. */
  private Findings checkPlayerBeside(Findings winner, Findings game) {
    CheckOptions how = options;
    Findings player = checkPlayer(how);
    if (game instanceof GameFindings played
        && played.opponents().computerBegins()
        && options.first() == null
        && player instanceof PlayerFindings tried
        && !tried.passed()) {
      // It need only be unbeaten in the seat that its program gives it.
      Mark plays = tried.seats().get(0).plays();
      how = options.withSeat(plays, plays);
      player = checkPlayer(how);
    }
    boolean mayNeedOtherMarks = !player.passed() && winner.passed() && options.marks() == null;
    return mayNeedOtherMarks ? withMarksOf(winner, player, how) : player;
  }

  /**
   * A player counts only if it was meant to be unbeatable: one that moves at random is no fault.
   */
  private void addPlayer(Referee referee, Purpose purpose, Findings winner, Findings game) {
    boolean wasPlayed = game instanceof GameFindings;
    Findings player = checkPlayerBeside(winner, game);
    if (options.function() == null
        && player instanceof PlayerFindings beaten
        && beaten.losesByChance()
        && purpose.searches()) {
      notes.add(Sentence.of("referee.losesByChance", beaten.usage().function() + "()"));
    } else if (player instanceof PlayerFindings tried
        && (options.function() != null
            || (purpose.counts(player) && !(wasPlayed && isNotBorneOut(tried, referee))))) {
      findings.add(player);
      if (isMissing(winner) && !wasPlayed) {
        findings.remove(winner);
        notes.add(Sentence.of("referee.noWinner"));
      }
    } else if (wasPlayed) {
      notes.add(Sentence.of("referee.noPlayer"));
    } else if (player instanceof NotChecked && !isMissing(player)) {
      findings.removeIf(other -> other.message().equals(player.message()));
      findings.add(0, player);
    } else if (purpose.searches() && winner.passed()) {
      Sentence headline = Sentence.of("referee.playerNotChecked");
      List<Sentence> why = List.of(Sentence.of("referee.noPlayer"));
      findings.add(new NotChecked(NotChecked.NO_FUNCTION, headline, why, "", 0));
    }
  }

  private static boolean isNotBorneOut(PlayerFindings player, Referee referee) {
    Game lost = player.game();
    try {
      return lost != null && player.illegalMove() == null && referee.refutes(lost);
    } catch (CannotCheck outOfTime) {
      return true;
    }
  }

  /** A player that fails under other marks than those of a right winner function gets those too. */
  private Findings withMarksOf(Findings winner, Findings player, CheckOptions how) {
    Usage right = winner.usage();
    Usage failed = player.usage();
    if (right == null || failed == null) {
      return player;
    }
    CellValues marks = right.convention().marks();
    if (marks.equals(failed.convention().marks())) {
      return player;
    }
    Findings again = checkPlayer(how.withConvention(how.shape(), marks, null, null));
    return again.passed() ? again : player;
  }

  /** Says whether a game's fault is in its winner function, where the function's check shows it. */
  private void locateFault(Findings game, Findings winner) {
    Usage usage = winner.usage();
    if (usage == null) {
      return;
    }
    if (winner.passed()) {
      findings.add(winner);
      notes.add(Sentence.of("referee.inTheLoop", usage.function() + "()"));
    } else if (Objects.equals(winner.mistake(), game.mistake())
        && !"other".equals(game.mistake())) {
      findings.add(winner);
      notes.add(Sentence.of("referee.inTheFunction", usage.function() + "()"));
    }
  }

  /**
   * Whether a function's failure counts although the game passed. Between two players, the boards
   * that it fails have been played, and the program got them right. A computer may not let them be
   * reached, and then the program's own board and marks must bear the failure out.
   */
  private static boolean isBeyondPlay(Findings winner, GameFindings game) {
    return winner instanceof WinnerFindings function
        && !game.opponents().hasTwoPlayers()
        && function.usage().isEvident()
        && (function.fault() == Fault.MISSED_LINE || function.fault() == Fault.FALSE_LINE);
  }

  private static List<Board> suspects(Findings winner) {
    List<Board> boards = new ArrayList<>();
    if (winner instanceof WinnerFindings function) {
      List<WinnerFindings.WrongAnswer> failures = function.failures();
      int step = Math.max(1, failures.size() / MAX_SUSPECTS);
      for (int i = 0; i < failures.size(); i += step) {
        boards.add(failures.get(i).board());
      }
    }
    return boards;
  }

  private Findings checkWinner(boolean wasPlayed) {
    CheckOptions how = options.withTask(CheckOptions.Task.WINNER);
    if (!wasPlayed) {
      return orWhyNot(() -> WinnerCheck.run(driver, how));
    }
    if (besidePlay == null) {
      besidePlay = orWhyNot(() -> WinnerCheck.besidePlay(driver, how));
    }
    return besidePlay;
  }

  private Findings checkPlayer(CheckOptions how) {
    return orWhyNot(() -> PlayerCheck.run(driver, how.withTask(CheckOptions.Task.PLAYER)));
  }

  /** A check that runs out of time takes nothing from those before it. */
  private static Findings orWhyNot(Supplier<Findings> check) {
    try {
      return check.get();
    } catch (CannotCheck cause) {
      return NotChecked.of(cause);
    }
  }

  private static boolean isMissing(Findings findings) {
    return findings instanceof NotChecked none && none.foundNoFunction();
  }
}
