package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.core.Board;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;

/** Decides which games a program plays, in each of the ways to play it, and in which order. */
final class Series {
  private static final int MAX_TAKEN_CELLS = 12;
  private static final int MAX_WAYS = 6;

  private static final int FEW_GAMES = 6;

  /** Enough for a computer that searches, which is slow and can be led to few endings. */
  private static final int GAMES_WITH_A_SEARCH = 4;

  /** For all of a program's computers together. Every line against one takes about 1,000. */
  private static final int MOVES_TO_EXPLORE = 2400;

  private final Runner runner;
  private final List<Controls> ways;
  private final List<Controls> computers;
  private final boolean searches;
  private final Supplier<List<Board>> suspects;
  private final Steering steering;
  private final Scoresheet sheet = new Scoresheet();

  /** For each seat in which a computer has been played, whether the computer began. */
  private final Set<Boolean> seatsTaken = new HashSet<>();

  /** Takes the ways to play, {@link Clues#searches}, and what {@link Referee#play} does. */
  Series(Runner runner, List<Controls> ways, boolean searches, Supplier<List<Board>> suspects) {
    this.runner = runner;
    this.ways = ways.subList(0, Math.min(ways.size(), MAX_WAYS));
    computers = new ArrayList<>(ways);
    computers.removeIf(way -> !way.hasComputer());
    this.searches = searches;
    steering = new Steering(searches);
    this.suspects = suspects;
  }

  /** The first way must be understood for a pass. What follows it can only show a fault. */
  Findings play() {
    GameFindings.Opponents opponents = opponents();
    Findings first = null;
    try {
      List<PlayedGame> games = playAndJudge(ways.get(0), true, sheet);
      first = sheet.findings(opponents);
      playFurther(games);
    } catch (CannotCheck outOfTime) {
      // It keeps the verdict that it has by now.
      first = first == null ? NotChecked.of(outOfTime) : first;
    }
    if (mayOnlyBeSlow(sheet)) {
      return Referee.notPlayed(Sentence.of("referee.tooSlow"));
    }
    return first.passed() || sheet.hasFault() ? sheet.findings(opponents) : first;
  }

  private GameFindings.Opponents opponents() {
    boolean alwaysBegins = !computers.isEmpty();
    for (Controls way : computers) {
      alwaysBegins &= way.hasBegun();
    }
    return new GameFindings.Opponents(!ways.get(0).hasComputer(), alwaysBegins);
  }

  /**
   * Looks for a fault in the program's other kinds of game, in a second game, and on the suspects.
   */
  private void playFurther(List<PlayedGame> games) {
    List<PlayedGame> againstTheComputer = List.of();
    takesANewSeat(ways.get(0));
    for (Controls way : ways.subList(1, ways.size())) {
      boolean isFirstOfItsKind = takesANewSeat(way);
      if (!sheet.hasFault() && !runner.isWornOut()) {
        Scoresheet own = new Scoresheet();
        List<PlayedGame> played = playAndJudge(way, isFirstOfItsKind, own);
        include(own);
        againstTheComputer = computers.indexOf(way) == 0 ? played : againstTheComputer;
      }
    }
    playRematches(games);
    playRematches(againstTheComputer);
    if (!sheet.hasFault() && !runner.isWornOut()) {
      playSuspects(games, ways.get(0));
    }
  }

  /** Whoever begins also fills the board, so each seat ends its games by other code. */
  private boolean takesANewSeat(Controls way) {
    return way.hasComputer() && seatsTaken.add(way.hasBegun());
  }

  private void playRematches(List<PlayedGame> games) {
    if (!games.isEmpty() && !sheet.hasFault() && !runner.isWornOut()) {
      include(Rematch.after(games, runner, this::playTheComputerAgain));
    }
  }

  /** The sides may have changed seats. */
  private void playTheComputerAgain(Match match) {
    match.playTheComputer(steering, searches ? 1 : GamePlan.ONE_OF_EACH.size(), true);
    if (takesANewSeat(match.controls())) {
      explore(match, true);
    }
  }

  private void include(Scoresheet further) {
    if (!mayOnlyBeSlow(further)) {
      sheet.include(further);
    }
  }

  private boolean mayOnlyBeSlow(Scoresheet results) {
    GameFault fault = results.fault();
    return searches && fault != null && fault.mayBeASlowSearch();
  }

  /** A way that is much like another gets only a few games. */
  private List<PlayedGame> playAndJudge(Controls way, boolean inFull, Scoresheet results) {
    Match match = new Match(runner, way);
    try {
      playGames(match, inFull);
    } catch (CannotCheck outOfTime) {
      // The games so far may show a fault.
      new Rulings(match.games(), new Announcements(match.games()), sheet).judge();
      throw outOfTime;
    }
    List<PlayedGame> games = match.games();

    Announcements said = new Announcements(games);
    Rulings rulings = new Rulings(games, said, results);
    rulings.judge();
    if (runner.isWornOut()) {
      results.lostTrack(); // Some games were left out.
    }
    Slips slips = new Slips(runner, way, results);
    slips.tryTakenCells(games, inFull && !(searches && way.hasComputer()) ? MAX_TAKEN_CELLS : 1);
    rulings.judgeSkippedMoves();
    if (inFull && !way.hasComputer() && !results.hasFault() && !runner.isWornOut()) {
      slips.tryEndingsAfterASlip(said);
    }
    if (inFull && way.isClicked() && !results.hasFault() && !runner.isWornOut()) {
      slips.tryAClickSoonAfterAWin(games);
    }
    slips.tryBadInput();
    return games;
  }

  private void playGames(Match match, boolean inFull) {
    if (match.controls().hasComputer()) {
      playTheComputer(match, inFull);
    } else {
      match.play(inFull ? GamePlan.GAMES : GamePlan.ONE_OF_EACH);
      match.play(gamesToTellAnEarlyEnd(match.games()));
    }
  }

  private void playTheComputer(Match match, boolean inFull) {
    // A console starts far sooner than a page, and is steered to each ending twice.
    int games = (match.controls().isClicked() ? 1 : 2) * Steering.ENDINGS;
    match.playTheComputer(
        steering, searches ? GAMES_WITH_A_SEARCH : inFull ? games : FEW_GAMES, false);
    explore(match, match.controls().hasBegun());
  }

  private void explore(Match match, boolean keepsItsSeed) {
    if (!match.controls().isClicked() && !searches) {
      match.exploreTheComputer(
          MOVES_TO_EXPLORE / Math.max(1, Math.min(computers.size(), MAX_WAYS)), keepsItsSeed);
    }
  }

  /** A computer will not play along, but one that cannot see a line does not block it. */
  private void playSuspects(List<PlayedGame> earlier, Controls way) {
    List<List<Integer>> plan =
        way.hasComputer() ? GamePlan.LINES : GamePlan.gamesTo(suspects.get());
    if (plan.isEmpty()) {
      return;
    }
    Match match = new Match(runner, way);
    match.play(plan);
    Scoresheet own = new Scoresheet();
    List<PlayedGame> games = new ArrayList<>(earlier);
    games.addAll(match.games());
    new Rulings(games, new Announcements(games), own).judge();
    include(own);
  }

  private static List<List<Integer>> gamesToTellAnEarlyEnd(List<PlayedGame> games) {
    for (PlayedGame game : games) {
      if (game.reached().result() == Result.OPEN) {
        return FalseWins.gamesToTell(game.reached());
      }
    }
    return List.of();
  }
}
