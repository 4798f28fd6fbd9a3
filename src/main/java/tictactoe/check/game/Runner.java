package tictactoe.check.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Transcript;
import tictactoe.check.driver.Trouble;

/** Runs scripts through a driver, each only once, and finds where a run that was stopped stuck. */
final class Runner {
  private static final int LIMIT_MS = 5000;

  /** So many runs are sent at once: few, since each of them may hang. */
  private static final int BATCH = 4;

  /** A run that prints so much is cut short by its driver, long before its limit. */
  private static final int FLOOD = 1000;

  /** Each stop costs its whole limit, or twice that, so only a few fit in a program's minute. */
  private static final int MAX_STOPS = 2;

  private final Driver driver;
  private final Map<Script, Run> runs = new LinkedHashMap<>();
  private int stops;

  Runner(Driver driver) {
    this.driver = driver;
  }

  Run run(Script script) {
    return runAll(List.of(script)).get(0);
  }

  /**
   * A run for each script, in order. Once the driver has had to be stopped too often, the scripts
   * after the first are left out.
   */
  List<Run> runAll(List<Script> scripts) {
    List<Script> due = new ArrayList<>(new LinkedHashSet<>(scripts));
    due.removeIf(runs::containsKey);
    while (!due.isEmpty() && !(isWornOut() && runs.containsKey(scripts.get(0)))) {
      List<Script> batch = due.subList(0, Math.min(due.size(), isWornOut() ? 1 : BATCH));
      for (Transcript transcript : driver.play(List.copyOf(batch), LIMIT_MS)) {
        Script script = due.remove(0);
        boolean isWhole = !transcript.screens().isEmpty();
        Run run = isWhole ? new Run(script, transcript.screens()) : stuck(script);
        runs.put(script, run);
        boolean usedItsLimit =
            run.last().ending().wasStopped() && run.last().printed().length() < FLOOD;
        stops += usedItsLimit ? 1 : 0;
      }
    }
    List<Run> done = new ArrayList<>();
    for (Script script : scripts) {
      Run run = runs.get(script);
      if (run == null) {
        break;
      }
      done.add(run);
    }
    return done;
  }

  /** Every run so far, in order. */
  List<Run> runs() {
    return new ArrayList<>(runs.values());
  }

  int count() {
    return runs.size();
  }

  boolean isWornOut() {
    return stops >= MAX_STOPS;
  }

  /** A run that is stopped leaves no screens, so it is tried again, an action longer each time. */
  private Run stuck(Script script) {

    List<Script> beginnings = new ArrayList<>();
    for (int length = 0; length <= script.actions().size(); length++) {
      beginnings.add(script.upTo(length));
    }
    List<Screen> screens = new ArrayList<>();
    for (Transcript transcript : driver.play(beginnings, LIMIT_MS)) {
      if (transcript.screens().isEmpty()) {
        screens.add(new Screen(transcript.stop(), "", List.of(), List.of(), Trouble.NONE));
      } else {
        screens = new ArrayList<>(transcript.screens());
      }
    }
    return new Run(script, screens);
  }
}
