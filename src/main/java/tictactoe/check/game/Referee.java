package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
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
 * Calibration}), plays ({@link Match}, {@link Slips}), and judges what it saw ({@link Rulings}).
 */
public final class Referee {
  /** The report's name for a game that could not be played. */
  public static final String NOT_PLAYED = "not-played";

  private static final int MAX_TAKEN_CELLS = 12;

  private final Runner runner;
  private final boolean searches;
  private final List<Board> suspects;
  private final Scoresheet sheet = new Scoresheet();

  private Referee(Driver driver, boolean searches, List<Board> suspects) {
    this.runner = new Runner(driver);
    this.searches = searches;
    this.suspects = suspects;
  }

  /**
   * Gives {@link GameFindings}, or {@link NotChecked} with the reason why it was not played.
   *
   * @param searches whether its computer searches for a move, and so may be slow without hanging
   * @param suspects boards to play through as well, such as those that its function gets wrong
   */
  public static Findings play(Driver driver, boolean searches, List<Board> suspects) {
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
    List<Controls> ways = start.waits() ? new Openings(runner, typing).find(start) : List.of();
    if (ways.isEmpty()) {
      return whyNot(start, typing);
    }
    boolean hasTwoPlayers = !ways.get(0).hasComputer();
    playAndJudge(ways.get(0));
    Findings findings = sheet.findings(hasTwoPlayers);
    if (ways.size() > 1 && !sheet.hasFault()) {
      // Its game against the computer can fail it, but need not be understood for it to pass.
      playAndJudge(ways.get(1));
      findings = sheet.hasFault() ? sheet.findings(hasTwoPlayers) : findings;
    }
    return mayOnlyBeSlow(findings) ? notPlayed(Sentence.of("referee.tooSlow")) : findings;
  }

  /** A search of the whole game takes long only while the board is nearly empty. */
  private boolean mayOnlyBeSlow(Findings findings) {
    GameFault fault = findings instanceof GameFindings game ? game.fault() : null;
    return searches
        && fault != null
        && fault.mistake().equals("hangs")
        && fault.proof().game().cursor() < 5;
  }

  private void playAndJudge(Controls controls) {
    Match match = new Match(runner, controls);
    if (controls.hasComputer()) {
      match.playTheComputer(searches);
    } else {
      List<List<Integer>> plan = new ArrayList<>(GamePlan.games());
      for (Board board : suspects) {
        plan.add(GamePlan.gameTo(board));
      }
      plan.removeIf(List::isEmpty);
      match.play(plan);
      match.play(gamesToTellAnEarlyEnd(match.games()));
    }
    new Rulings(match.games(), sheet).judge();
    if (runner.isWornOut()) {
      sheet.lostTrack(); // Some games were left out.
    }
    Slips slips = new Slips(runner, controls, sheet);
    slips.tryTakenCells(match.games(), searches && controls.hasComputer() ? 1 : MAX_TAKEN_CELLS);
    if (!controls.hasComputer() && !runner.isWornOut()) {
      slips.tryAWinAfterASlip(match.games());
    }
    slips.tryBadInput();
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
    Proof proof = start.proof(Game.classic(), List.of(), 0);
    GameFault fault = UnknownNames.in(runner.runs());
    if (screen.ending() == Ending.THREW) {
      fault = GameFault.threw(screen.trouble(), proof);
    }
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
