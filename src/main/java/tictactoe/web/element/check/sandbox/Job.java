package tictactoe.web.element.check.sandbox;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSPromise;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.findings.NotChecked;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;

/**
 * Work that blocks, as the checker does, and that the reader can stop. It runs in one of TeaVM's
 * threads, which are coroutines: while it waits the page goes on, and while it runs nothing else
 * does, so it may use the DOM.
 */
public final class Job {
  /** What a job does. It has a type of its own, so that no other callback is compiled to block. */
  public interface Work {
    void run(Job job);
  }

  /** Hears how a job is getting on, until it is stopped. */
  public interface Listener {
    /** What takes the time, and how far it has come, from 0 to 100, if that is known. */
    void report(Sentence activity, @Nullable Integer percent);

    /** The work has thrown. */
    void failed(RuntimeException cause);
  }

  private final Listener listener;
  private @Nullable Runnable interruptWait;
  private boolean stopped;
  private boolean showsSteps = true;

  private Job(Listener listener) {
    this.listener = listener;
  }

  /** The work begins after this returns. */
  public static Job start(Listener listener, Work work) {
    Job job = new Job(listener);
    new Thread(() -> job.run(work)).start();
    return job;
  }

  /** Makes the present wait, and every later one, throw {@link CannotCheck}. */
  public void stop() {
    stopped = true;
    if (interruptWait != null) {
      interruptWait.run();
    }
  }

  public boolean isStopped() {
    return stopped;
  }

  public void report(Sentence activity, @Nullable Integer percent) {
    if (!stopped) {
      listener.report(activity, percent);
    }
  }

  /** Work on many programs reports its own progress, which their steps would only cover up. */
  public void hideSteps() {
    showsSteps = false;
  }

  void reportStep(Sentence activity, @Nullable Integer percent) {
    if (showsSteps) {
      report(activity, percent);
    }
  }

  /** Blocks until the promise has settled. A rejection is thrown as a {@code RuntimeException}. */
  public <T> T await(JSPromise<T> promise) {
    return await(promise, () -> {});
  }

  /** The same, with a way to end what is awaited if the job is stopped. */
  public <T> T await(JSPromise<T> promise, Runnable cancel) {
    if (stopped) {
      cancel.run();
    }
    requireRunning();
    JSPromise<T> settledOrStopped =
        new JSPromise<>(
            (resolve, reject) -> {
              interruptWait =
                  () -> {
                    cancel.run();
                    reject.accept("stopped");
                  };
              promise.then(
                  value -> {
                    resolve.accept(value);
                    return value;
                  },
                  error -> {
                    reject.accept(error);
                    return null;
                  });
            });
    try {
      return settledOrStopped.await();
    } finally {
      interruptWait = null;
      requireRunning();
    }
  }

  void requireRunning() {
    if (stopped) {
      throw new CannotCheck(NotChecked.STOPPED, Sentence.of("check.stopped"));
    }
  }

  private void run(Work work) {
    try {
      requireRunning();
      work.run(this);
    } catch (RuntimeException cause) {
      if (!stopped) {
        listener.failed(cause);
      } else if (!(cause instanceof CannotCheck || cause instanceof InputException)) {
        throw cause; // Stopping did not cause it, so the console should have it.
      }
    }
  }
}
