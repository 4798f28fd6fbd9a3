package tictactoe.cli.jvm.standin;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@code javax.swing.Timer}, on the run's own clock. */
public class SwingTimer {
  /** An animation is shown at fewer steps, so that it costs little. */
  private static final int LEAST_REPEAT_MS = 20;

  private final List<ActionListener> listeners = new CopyOnWriteArrayList<>();
  private int delayMs;
  private int initialDelayMs;
  private boolean repeats = true;
  private boolean isRunning;
  private int starts;

  public SwingTimer(int delayMs, @Nullable ActionListener listener) {
    this.delayMs = delayMs;
    this.initialDelayMs = delayMs;
    if (listener != null) {
      listeners.add(listener);
    }
  }

  public void addActionListener(ActionListener listener) {
    listeners.add(listener);
  }

  public void setRepeats(boolean repeats) {
    this.repeats = repeats;
  }

  public void setDelay(int delayMs) {
    this.delayMs = delayMs;
  }

  public void setInitialDelay(int delayMs) {
    initialDelayMs = delayMs;
  }

  public boolean isRunning() {
    return isRunning;
  }

  public void start() {
    if (!isRunning) {
      restart();
    }
  }

  public void restart() {
    isRunning = true;
    fireAfter(initialDelayMs, ++starts);
  }

  public void stop() {
    isRunning = false;
  }

  private void fireAfter(int waitMs, int start) {
    Run.current().desktop().post(waitMs, () -> fire(start));
  }

  private void fire(int start) {
    if (isRunning && start == starts) {
      isRunning = repeats;
      fireAfter(Math.max(delayMs, LEAST_REPEAT_MS), start);
      ActionEvent event = new ActionEvent(this, ActionEvent.ACTION_PERFORMED, null);
      listeners.forEach(listener -> listener.actionPerformed(event));
    }
  }
}
