package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Reply;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;

/** Makes many calls in one exchange with a driver, and gives up on functions that hang or crash. */
public final class Caller {
  /** The limit for a guess at how to call a function, on a board that is nearly full. */
  public static final int PROBE_MS = 1_500;

  /** The limit for a call that is marked, and that needs no long search. */
  public static final int ANSWER_MS = 5_000;

  /** A stop costs a wait and a new driver. After so many, a function is guessed at no more. */
  private static final int MAX_TIME_OUTS = 2;

  private static final int MAX_CRASHES = 4;

  private final Driver driver;
  private final Map<String, List<Reply>> stops = new HashMap<>();

  private int callsLeft;

  public Caller(Driver driver) {
    this(driver, Integer.MAX_VALUE);
  }

  /** One that throws {@link CannotCheck} once it has made so many calls. */
  public Caller(Driver driver, int maxCalls) {
    this.driver = driver;
    callsLeft = maxCalls;
  }

  /** Tries guesses, each in its situations. */
  public List<Trial> probe(List<Binding> bindings, Function<Binding, List<Situation>> situations) {
    List<Trial> trials = new ArrayList<>();
    for (Binding binding : bindings) {
      Trial trial = new Trial(binding, situations.apply(binding));
      List<Reply> earlier = stops.getOrDefault(binding.function(), List.of());
      if (isHopeless(earlier)) {
        trial.fillWith(earlier.get(0));
      }
      trials.add(trial);
    }
    complete(trials, PROBE_MS);
    return trials;
  }

  /** Makes calls that will be marked. */
  public Trial ask(Binding binding, List<Situation> situations, int limitMs) {
    Trial trial = new Trial(binding, situations);
    complete(List.of(trial), limitMs);
    return trial;
  }

  private static boolean isHopeless(List<Reply> stops) {
    int timeOuts = 0;
    for (Reply stop : stops) {
      timeOuts += stop.ending() == Ending.TIMED_OUT ? 1 : 0;
    }
    return timeOuts >= MAX_TIME_OUTS || stops.size() >= MAX_CRASHES;
  }

  private void complete(List<Trial> trials, int limitMs) {
    while (true) {
      List<Call> calls = new ArrayList<>();
      List<Trial> askers = new ArrayList<>();
      for (Trial trial : trials) {
        for (int i = trial.repliesSoFar(); i < trial.situations.size(); i++) {
          calls.add(trial.binding.callIn(trial.situations.get(i)));
          askers.add(trial);
        }
      }
      if (calls.isEmpty()) {
        return;
      }
      if (callsLeft < calls.size()) {
        throw new CannotCheck(NotChecked.NO_FUNCTION, Sentence.of("finding.noWinner"));
      }
      List<Reply> replies = driver.call(calls, limitMs);
      callsLeft -= replies.size();
      for (int i = 0; i < replies.size(); i++) {
        accept(replies.get(i), askers.get(i), trials);
      }
    }
  }

  /** After a stop, the calls that would stop too are not made. */
  private void accept(Reply reply, Trial asker, List<Trial> trials) {
    if (asker.isComplete()) {
      return;
    }
    asker.add(reply);
    if (reply.ending().wasStopped()) {
      String function = asker.binding.function();
      List<Reply> all = stops.computeIfAbsent(function, name -> new ArrayList<>());
      all.add(reply);
      boolean givesUp = reply.ending() == Ending.TIMED_OUT || isHopeless(all);
      for (Trial trial : trials) {
        if (trial == asker || (givesUp && trial.binding.function().equals(function))) {
          trial.fillWith(reply);
        }
      }
    }
  }
}
