package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Trouble;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;

/**
 * Plays a whole program as a person would. It finds out how to play ({@link Openings}, {@link
 * Typing}, {@link Clicking}), plays ({@link Match}, {@link Slips}, {@link Rematch}), and judges
 * what it saw ({@link Rulings}).
 */
public final class Referee {
  /** The report's name for a game that could not be played. */
  public static final String NOT_PLAYED = "not-played";

  private static final int MAX_TAKEN_CELLS = 12;
  private static final int MAX_WAYS = 6;

  /** Enough for a computer that searches, which is slow and can be led to few endings. */
  private static final int FEW_GAMES = 6;

  /** One for each ending. A console starts far sooner than a page, and gets two rounds. */
  private static final int GAMES_IN_A_ROUND = 20;

  private static final int MOVES_TO_EXPLORE = 400;

  private final Runner runner;
  private final boolean searches;
  private final Supplier<List<Board>> suspects;
  private final Scoresheet sheet = new Scoresheet();

  private Referee(Driver driver, boolean searches, Supplier<List<Board>> suspects) {
    this.runner = new Runner(driver);
    this.searches = searches;
    this.suspects = suspects;
  }

  /**
   * Gives {@link GameFindings}, or {@link NotChecked} with the reason why it was not played.
   *
   * @param searches whether its computer searches for a move, and so may be slow without hanging
   * @param suspects boards to play through as well, such as those that its function gets wrong.
   *     They are asked for last, since finding them may use up the time.
   */
  public static Findings play(Driver driver, boolean searches, Supplier<List<Board>> suspects) {
    return new Referee(driver, searches, suspects).play();
  }

  static NotChecked notPlayed(Sentence why) {
    return new NotChecked(NOT_PLAYED, Sentence.of("referee.notPlayed"), List.of(why), "", 0);
  }

  static NotChecked lacks(Trouble trouble) {
    return notPlayed(Sentence.of("referee.lacks", trouble.lacks()));
  }

  private Findings play() {
    Run start = runner.run(new Script(1, List.of()));
    Typing typing = new Typing(runner);
    // Moves that are typed at a menu cost many runs, and may start what a person never would.
    List<Controls> ways =
        new Openings(runner, start, run -> isAMenu(run, typing) ? null : tryAt(run, typing))
            .findAll();
    if (ways.isEmpty()) {
      ways = new Openings(runner, start, run -> tryAt(run, typing)).findAll();
    }
    if (ways.isEmpty()) {
      return whyNot(start, typing);
    }
    boolean hasTwoPlayers = !ways.get(0).hasComputer();
    List<PlayedGame> games = playAndJudge(ways.get(0), true, sheet);
    Findings findings = sheet.findings(hasTwoPlayers);
    try {
      playFurther(games, ways);
    } catch (CannotCheck outOfTime) {
      // It keeps the verdict that it has by now.
    }
    findings = findings.passed() || sheet.hasFault() ? sheet.findings(hasTwoPlayers) : findings;
    return mayOnlyBeSlow(findings) ? notPlayed(Sentence.of("referee.tooSlow")) : findings;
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

  /**
   * Looks for a fault in a second game, in the program's other kinds of game, and on the suspects.
   */
  private void playFurther(List<PlayedGame> games, List<Controls> ways) {
    playRematches(games);
    boolean hasMetTheComputer = ways.get(0).hasComputer();
    for (Controls way : ways.subList(1, Math.min(ways.size(), MAX_WAYS))) {
      boolean isFirstOfItsKind = way.hasComputer() && !hasMetTheComputer;
      boolean isTooSlow = searches && way.hasComputer() && hasMetTheComputer;
      hasMetTheComputer |= way.hasComputer();
      if (!isTooSlow && !sheet.hasFault() && !runner.isWornOut()) {
        Scoresheet own = new Scoresheet();
        List<PlayedGame> played = playAndJudge(way, isFirstOfItsKind, own);
        include(own);
        playRematches(isFirstOfItsKind ? played : List.of());
      }
    }
    if (!ways.get(0).hasComputer() && !sheet.hasFault() && !runner.isWornOut()) {
      playSuspects(games, ways.get(0));
    }
  }

  private void playRematches(List<PlayedGame> games) {
    if (!games.isEmpty() && !sheet.hasFault() && !runner.isWornOut()) {
      int againstAComputer = searches ? 1 : GamePlan.ONE_OF_EACH.size();
      include(Rematch.after(games, againstAComputer, runner));
    }
  }

  /** A run of several games against a search may take too long without hanging. */
  private void include(Scoresheet further) {
    GameFault fault = further.fault();
    if (!searches || fault == null || !fault.mistake().equals("hangs")) {
      sheet.include(further);
    }
  }

  /** A search of the whole game takes long only while the board is nearly empty. */
  private boolean mayOnlyBeSlow(Findings findings) {
    GameFault fault = findings instanceof GameFindings game ? game.fault() : null;
    return searches
        && fault != null
        && fault.mistake().equals("hangs")
        && fault.proof().game().cursor() < 5;
  }

  /** A way that is much like another gets only a few games. */
  private List<PlayedGame> playAndJudge(Controls way, boolean inFull, Scoresheet results) {
    Match match = new Match(runner, way);
    if (way.hasComputer()) {
      playTheComputer(match, inFull, way.isClicked());
    } else {
      match.play(inFull ? GamePlan.GAMES : GamePlan.ONE_OF_EACH);
      match.play(gamesToTellAnEarlyEnd(match.games()));
    }
    List<PlayedGame> games = match.games();
    Announcements said = new Announcements(games);
    new Rulings(games, said, results).judge();
    if (runner.isWornOut()) {
      results.lostTrack(); // Some games were left out.
    }
    Slips slips = new Slips(runner, way, results);
    slips.tryTakenCells(games, inFull && !(searches && way.hasComputer()) ? MAX_TAKEN_CELLS : 1);
    if (inFull && !way.hasComputer() && !results.hasFault()) {
      slips.tryEndingsAfterASlip(said);
      if (way.isClicked() && games.get(0).reached().result() != Result.OPEN) {
        slips.tryAClickSoonAfter(games.get(0));
      }
    }
    slips.tryBadInput();
    return games;
  }

  private void playTheComputer(Match match, boolean inFull, boolean isClicked) {
    int rounds = isClicked ? 1 : 2;
    match.playTheComputer(inFull && !searches ? rounds * GAMES_IN_A_ROUND : FEW_GAMES, false);
    if (!isClicked && !searches) {
      match.exploreTheComputer(MOVES_TO_EXPLORE);
    }
  }

  private void playSuspects(List<PlayedGame> earlier, Controls way) {
    List<List<Integer>> plan = new ArrayList<>();
    for (Board board : suspects.get()) {
      plan.add(GamePlan.gameTo(board));
    }
    plan.removeIf(List::isEmpty);
    if (plan.isEmpty()) {
      return;
    }
    Match match = new Match(runner, way);

    match.play(plan);
    Scoresheet own = new Scoresheet();
    List<PlayedGame> games = new ArrayList<>(earlier);
    games.addAll(match.games());
    new Rulings(games, new Announcements(games), own).judge();
    sheet.include(own);
  }

  private static List<List<Integer>> gamesToTellAnEarlyEnd(List<PlayedGame> games) {
    for (PlayedGame game : games) {
      if (game.reached().result() == Result.OPEN) {
        return FalseWins.gamesToTell(game.reached());
      }
    }
    return List.of();
  }

  /** An error before the first read is the program's own, however it would have been played. */
  private Findings whyNot(Run start, Typing typing) {
    Screen screen = start.last();
    if (!screen.trouble().isProgramsOwn()) {
      return lacks(screen.trouble());
    }
    GameFault fault =
        screen.ending() == Ending.THREW
            ? GameFault.threw(screen.trouble(), start.proof(Game.classic(), List.of(), 0))
            : UnknownNames.in(runner.runs());
    if (fault != null) {
      return new GameFindings(fault, 0, 1, List.of(), List.of(), false);
    }
    if (screen.ending().wasStopped()) {
      return notPlayed(Sentence.of("referee.neverAsks"));
    }
    if (!start.waits()) {
      return notPlayed(Sentence.of("referee.takesNoMoves"));
    }
    boolean showsABoard = false;
    for (Run run : runner.runs()) {
      if (!run.last().trouble().isProgramsOwn()) {
        return lacks(run.last().trouble());
      }
      showsABoard = showsABoard || !run.last().cells().isEmpty() || typing.showsABoard(run);
    }
    return notPlayed(Sentence.of(showsABoard ? "referee.noMove" : "referee.noBoard"));
  }
}
