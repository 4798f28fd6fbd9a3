package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Trouble;
import tictactoe.check.findings.Findings;
import tictactoe.internal.Sentence;

/** Collects what the games show. */
final class Scoresheet {
  private final Map<Rule, Boolean> held = new HashMap<>();
  private final Set<GameFindings.Remark> remarks = new LinkedHashSet<>();
  private final Set<Script> played = new HashSet<>();
  private final Set<Script> failed = new HashSet<>();
  private @Nullable GameFault shortest;
  private Trouble notItsOwn = Trouble.NONE;
  private int lost;

  void held(Rule rule, Run run) {
    played.add(run.script());
    held.putIfAbsent(rule, true);
  }

  /** A fault that comes with an error of a stand-in's making is not counted, nor is its game. */
  void broke(Rule rule, Run run, GameFault fault) {
    for (Screen screen : run.screens().subList(0, fault.proof().moves().size() + 1)) {
      if (!screen.trouble().isProgramsOwn()) {
        notItsOwn = screen.trouble();
        return;
      }
    }
    played.add(run.script());
    failed.add(run.script());
    held.put(rule, false);
    keepIfShortest(fault);
  }

  private void keepIfShortest(@Nullable GameFault fault) {
    if (fault != null && (shortest == null || length(fault) < length(shortest))) {
      shortest = fault;
    }
  }

  /** Takes in games that can fail the program, but need not be understood for it to pass. */
  void include(Scoresheet other) {
    other.held.forEach((rule, didHold) -> held.put(rule, didHold && held.getOrDefault(rule, true)));
    remarks.addAll(other.remarks);
    played.addAll(other.played);
    failed.addAll(other.failed);
    keepIfShortest(other.shortest);
  }

  /** This sheet, as that of games in which a taken cell was tried. */
  Scoresheet afterASlip() {
    shortest = shortest == null ? null : shortest.only("referee.afterASlip");
    return this;
  }

  /** This sheet, as that of games which followed one of so many actions. */
  Scoresheet inARematch(int actionsBefore) {
    Sentence hint = Sentence.of("referee.firstGameEnds", actionsBefore);
    shortest = shortest == null ? null : shortest.only("referee.inARematch").withHint(hint);
    if (!held.isEmpty()) {
      held.clear();
      held.put(Rule.REMATCH, shortest == null);
    }
    return this;
  }

  /** A game that could not be followed to its end, and so shows nothing either way. */
  void lostTrack() {
    lost++;
  }

  void remark(GameFindings.Remark remark) {
    remarks.add(remark);
  }

  boolean hasHeld(Rule rule) {
    return held.getOrDefault(rule, false);
  }

  boolean has(GameFindings.Remark remark) {
    return remarks.contains(remark);
  }

  @Nullable GameFault fault() {
    return shortest;
  }

  boolean hasFault() {
    return shortest != null;
  }

  /** A game passes only if all of it was understood. */
  Findings findings(GameFindings.Opponents opponents) {
    if (shortest == null && notItsOwn.happened()) {
      return Referee.lacks(notItsOwn);
    }
    if (shortest == null && (lost > 0 || !held.containsKey(Rule.WINS))) {
      return Referee.notPlayed(Sentence.of("referee.lostTrack"));
    }
    List<GameFindings.Trial> tried = new ArrayList<>();
    for (Rule rule : Rule.values()) {
      Boolean didHold = held.get(rule);
      if (didHold != null) {
        tried.add(new GameFindings.Trial(rule.sentence(), didHold));
      }
    }
    int right = played.size() - failed.size();
    return new GameFindings(
        shortest, right, played.size(), tried, new ArrayList<>(remarks), opponents);
  }

  private static int length(GameFault fault) {
    return fault.proof().game().cursor();
  }
}
