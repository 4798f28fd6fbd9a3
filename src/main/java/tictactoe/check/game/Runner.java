package tictactoe.check.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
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

  /** The action that is the first to take so long is taken for the one that stuck. */
  private static final int SLOW_MS = 2000;

  /** A run that prints so much is cut short by its driver, long before its limit. */
  private static final int FLOOD = 1000;

  /** Each stop costs both limits, so only a few fit in a program's minute. */
  private static final int MAX_STOPS = 2;

  private final Driver driver;
  private final Map<Script, Run> runs = new LinkedHashMap<>();
  private int stops;

  Runner(Driver driver) {
    this.driver = driver;
  }

  Run run(Script script) {
    Run run = runs.get(script);
    if (run == null) {
      List<Screen> screens = driver.play(List.of(script), LIMIT_MS).get(0).screens();
      run = screens.isEmpty() ? stuck(script) : new Run(script, screens);
      runs.put(script, run);
      boolean usedItsLimit =
          run.last().ending().wasStopped() && run.last().printed().length() < FLOOD;
      stops += usedItsLimit ? 1 : 0;
    }
    return run;
  }

  /** Every run so far, in order. */
  List<Run> runs() {
    return new ArrayList<>(runs.values());
  }

  int count() {
    return runs.size();
  }

  boolean hasHung() {
    return stops > 0;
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
    for (Transcript transcript : driver.play(beginnings, SLOW_MS)) {
      if (transcript.screens().isEmpty()) {
        screens.add(new Screen(transcript.stop(), "", List.of(), List.of(), Trouble.NONE));
      } else {
        screens = new ArrayList<>(transcript.screens());
      }
    }
    return new Run(script, screens);
  }
}
