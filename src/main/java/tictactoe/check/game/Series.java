package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.findings.Findings;
import tictactoe.core.Board;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;

/** Decides which games a program plays, in each of the ways to play it, and in which order. */
final class Series {
  private static final int MAX_TAKEN_CELLS = 12;
  private static final int MAX_WAYS = 6;

  /** Enough for a computer that searches, which is slow and can be led to few endings. */
  private static final int FEW_GAMES = 6;

  private static final int MOVES_TO_EXPLORE = 400;

  private final Runner runner;
  private final boolean searches;
  private final Supplier<List<Board>> suspects;
  private final Steering steering = new Steering();
  private final Scoresheet sheet = new Scoresheet();

  /** Takes {@link Clues#searches}, and what {@link Referee#play} does. */
  Series(Runner runner, boolean searches, Supplier<List<Board>> suspects) {
    this.runner = runner;
    this.searches = searches;
    this.suspects = suspects;
  }

  /** The first way must be understood for a pass. What follows it can only show a fault. */
  Findings play(List<Controls> ways) {
    GameFindings.Opponents opponents = opponentsIn(ways);
    List<PlayedGame> games = playAndJudge(ways.get(0), true, sheet);
    if (mayOnlyBeSlow(sheet)) {
      return Referee.notPlayed(Sentence.of("referee.tooSlow"));
    }
    Findings findings = sheet.findings(opponents);
    try {
      playFurther(games, ways);
    } catch (CannotCheck outOfTime) {
      // It keeps the verdict that it has by now.
    }
    return findings.passed() || sheet.hasFault() ? sheet.findings(opponents) : findings;
  }

  private GameFindings.Opponents opponentsIn(List<Controls> ways) {
    List<Controls> computers = new ArrayList<>(ways);
    boolean hasTwoPlayers = computers.removeIf(way -> !way.hasComputer());
    boolean alwaysBegins = !computers.isEmpty();
    for (Controls way : computers) {
      alwaysBegins &= way.hasBegun();
    }
    return new GameFindings.Opponents(hasTwoPlayers, alwaysBegins);
  }

  /**
   * Looks for a fault in the program's other kinds of game, in a second game, and on the suspects.
   */
  private void playFurther(List<PlayedGame> games, List<Controls> ways) {
    List<PlayedGame> againstTheComputer = List.of();
    boolean hasMetTheComputer = ways.get(0).hasComputer();
    for (Controls way : ways.subList(1, Math.min(ways.size(), MAX_WAYS))) {
      boolean isFirstOfItsKind = way.hasComputer() && !hasMetTheComputer;
      boolean isTooSlow = searches && way.hasComputer() && hasMetTheComputer;
      hasMetTheComputer |= way.hasComputer();
      if (!isTooSlow && !sheet.hasFault() && !runner.isWornOut()) {
        Scoresheet own = new Scoresheet();
        List<PlayedGame> played = playAndJudge(way, isFirstOfItsKind, own);
        include(own);
        againstTheComputer = isFirstOfItsKind ? played : againstTheComputer;
      }
    }
    playRematches(games);
    playRematches(againstTheComputer);
    if (!ways.get(0).hasComputer() && !sheet.hasFault() && !runner.isWornOut()) {
      playSuspects(games, ways.get(0));
    }
  }

  private void playRematches(List<PlayedGame> games) {
    if (!games.isEmpty() && !sheet.hasFault() && !runner.isWornOut()) {
      int againstAComputer = searches ? 1 : GamePlan.ONE_OF_EACH.size();
      include(
          Rematch.after(
              games, runner, match -> match.playTheComputer(steering, againstAComputer, true)));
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
    if (inFull && !way.hasComputer() && !results.hasFault() && !runner.isWornOut()) {
      slips.tryEndingsAfterASlip(said);
      if (way.isClicked() && games.get(0).reached().result() != Result.OPEN) {
        slips.tryAClickSoonAfter(games.get(0));
      }
    }
    slips.tryBadInput();
    return games;
  }

  private void playTheComputer(Match match, boolean inFull, boolean isClicked) {
    // A console starts far sooner than a page, and is steered to each ending twice.
    int games = (isClicked ? 1 : 2) * Steering.ENDINGS;
    match.playTheComputer(steering, inFull && !searches ? games : FEW_GAMES, false);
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
}
