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
  private final Openings openings;
  private final boolean searches;
  private final Supplier<List<Board>> suspects;
  private final Steering steering;
  private final Scoresheet sheet = new Scoresheet();

  /** For each seat in which a computer has been played, whether the computer began. */
  private final Set<Boolean> seatsTaken = new HashSet<>();

  /**
   * Takes openings that have found a way to play, {@link Clues#searches}, and what {@link
   * Referee#play} does.
   */
  Series(Runner runner, Openings openings, boolean searches, Supplier<List<Board>> suspects) {
    this.runner = runner;
    this.openings = openings;
    this.searches = searches;
    steering = new Steering(searches);
    this.suspects = suspects;
  }

  /** The first way must be understood for a pass. What follows it can only show a fault. */
  Findings play() {
    Findings first = null;
    try {
      List<PlayedGame> games = playAndJudge(openings.ways().get(0), true, sheet);
      first = sheet.findings(opponents());
      playFurther(games);
    } catch (CannotCheck outOfTime) {
      // It keeps the verdict that it has by now.
      first = first == null ? NotChecked.of(outOfTime) : first;
    }
    if (mayOnlyBeSlow(sheet)) {
      return Referee.notPlayed(Sentence.of("referee.tooSlow"));
    }
    return first.passed() || sheet.hasFault() ? sheet.findings(opponents()) : first;
  }

  private GameFindings.Opponents opponents() {
    boolean alwaysBegins = !openings.computers().isEmpty();
    for (Controls way : openings.computers()) {
      alwaysBegins &= way.hasBegun();
    }
    return new GameFindings.Opponents(!openings.ways().get(0).hasComputer(), alwaysBegins);
  }

  /**
   * Looks for a fault in a second game, in the program's other kinds of game, and on the suspects.
   */
  private void playFurther(List<PlayedGame> games) {
    Controls first = openings.ways().get(0);
    if (first.hasComputer()) {
      seatsTaken.add(first.hasBegun());
    }
    playOnFrom(games);
    if (goesOn()) {
      openings.findTheRest();
      playOtherWays(openings.ways());
    }
    if (goesOn()) {
      playSuspects(games, first);
    }
  }

  private boolean goesOn() {
    return !sheet.hasFault() && !runner.isWornOut();
  }

  private void playOtherWays(List<Controls> ways) {
    List<PlayedGame> againstTheComputer = List.of();
    for (Controls way : ways.subList(1, Math.min(ways.size(), MAX_WAYS))) {
      boolean isFirstOfItsKind = takesANewSeat(way);
      if (goesOn()) {
        Scoresheet own = new Scoresheet();
        try {
          List<PlayedGame> played = playAndJudge(way, isFirstOfItsKind, own);
          againstTheComputer = openings.computers().indexOf(way) == 0 ? played : againstTheComputer;
        } finally {
          include(own);
        }
      }
    }
    playOnFrom(againstTheComputer);
  }

  /** Whoever begins also fills the board, so each seat ends its games by other code. */
  private boolean takesANewSeat(Controls way) {
    return way.hasComputer() && seatsTaken.add(way.hasBegun());
  }

  private void playOnFrom(List<PlayedGame> games) {
    if (goesOn()) {
      include(Rematch.after(games, runner, this::playTheComputerAgain));
    }
    if (goesOn()) {
      include(Aftermath.of(games, runner));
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
    Slips slips = new Slips(runner, way, results);
    try {
      playGames(match, inFull);
      if (runner.isWornOut()) {
        results.lostTrack(); // Some games were left out.
      }
      boolean isSlow = searches && way.hasComputer();
      slips.tryTakenCells(match.games(), inFull && !isSlow ? MAX_TAKEN_CELLS : 1);
    } finally {
      // If the time has run out, the games so far may still show a fault.
      judge(match.games(), results);
    }
    List<PlayedGame> games = match.games();
    if (inFull && !way.hasComputer() && !results.hasFault() && !runner.isWornOut()) {
      slips.tryEndingsAfterASlip(new Announcements(games));
    }
    slips.tryBadInput();
    return games;
  }

  private static void judge(List<PlayedGame> games, Scoresheet results) {
    new Rulings(games, new Announcements(games), results).judge();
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
    // Another seed may give a computer that begins another first move, or none.
    explore(match, match.controls().hasBegun());
  }

  private void explore(Match match, boolean keepsItsSeed) {
    if (!match.controls().isClicked() && !searches) {
      match.exploreTheComputer(
          MOVES_TO_EXPLORE / Math.max(1, Math.min(openings.computers().size(), MAX_WAYS)),
          keepsItsSeed);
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
    new Slips(runner, way, own).tryTakenCells(games, 1);
    judge(games, own);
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
