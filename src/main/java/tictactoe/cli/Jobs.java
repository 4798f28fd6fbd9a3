package tictactoe.cli;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;

/**
 * Runs as many jobs at once as there are processors. One that takes long gives up its turn and runs
 * on, so that it holds up no other.
 *
 * @param patience how long a job keeps its turn
 */
record Jobs(int atOnce, Duration patience) {
  private static final int POLL_MS = 200;

  /** Each may take a gigabyte, so slow ones cannot pile up without limit. */
  private static final int MAX_SLOW = 4;

  /** Hears each result, on the caller's thread. */
  interface Listener<T, E extends Exception> {
    void finished(int place, T result) throws E;
  }

  private record Running(int place, Instant slowFrom) {}

  static Jobs forThisComputer() {
    return new Jobs(Runtime.getRuntime().availableProcessors(), Duration.ofSeconds(10));
  }

  <T, E extends Exception> void run(int count, IntFunction<T> job, Listener<T, E> listener)
      throws InterruptedException, E {
    ExecutorService threads = Executors.newCachedThreadPool();
    CompletionService<T> results = new ExecutorCompletionService<>(threads);
    IdentityHashMap<Future<T>, Running> running = new IdentityHashMap<>();
    try {
      int next = 0;
      while (next < count || !running.isEmpty()) {
        while (next < count && hasRoom(running.values())) {
          int place = next++;
          running.put(
              results.submit(() -> job.apply(place)),
              new Running(place, Instant.now().plus(patience)));
        }
        Future<T> result = results.poll(POLL_MS, MILLISECONDS);
        Running finished = running.remove(result);
        if (result != null && finished != null) {
          listener.finished(finished.place(), result.get());
        }
      }
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    } finally {
      threads.shutdownNow();
    }
  }

  private boolean hasRoom(Collection<Running> running) {
    Instant now = Instant.now();
    long inTurn = running.stream().filter(job -> job.slowFrom().isAfter(now)).count();
    return inTurn < atOnce && running.size() < atOnce + MAX_SLOW;
  }
}
