package tictactoe.cli.process;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A process and all that it has started. */
final class ProcessTree {
  private static final int MAX_PROCESSES = 64;
  private static final long MAX_KILOBYTES = 1_000_000;
  private static final int SECONDS_TO_END = 5;

  private final Process root;

  /** Those that have ended stay here, so that their time still counts. */
  private final Map<ProcessHandle, Long> processorMs = new HashMap<>();

  /** On Linux, this also has those that came and went between two looks. */
  private long withChildrenMs;

  private boolean isTooLarge;

  ProcessTree(Process root) {
    this.root = root;
  }

  Process root() {
    return root;
  }

  /** Looks at every process, which takes some milliseconds. */
  synchronized void measure() {
    List<ProcessHandle> all = Stream.concat(Stream.of(root.toHandle()), descendants()).toList();
    for (ProcessHandle process : all) {
      long used = process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
      processorMs.merge(process, used, Math::max);
    }
    withChildrenMs =
        Math.max(withChildrenMs, all.stream().mapToLong(ProcFiles::msWithEndedChildren).sum());
    isTooLarge |=
        all.size() > MAX_PROCESSES
            || all.stream().mapToLong(ProcFiles::kilobytesOf).sum() > MAX_KILOBYTES;
  }

  /** As last measured. */
  synchronized long processorMs() {
    return Math.max(withChildrenMs, processorMs.values().stream().mapToLong(Long::longValue).sum());
  }

  /** Whether it has been seen with too much memory, or too many processes. */
  synchronized boolean isTooLarge() {
    return isTooLarge;
  }

  /** The root is asked first, since a supervisor there knows of processes that start meanwhile. */
  synchronized void kill() {
    List<ProcessHandle> known =
        Stream.concat(descendants(), processorMs.keySet().stream()).toList();
    known.stream().filter(each -> each.pid() != root.pid()).forEach(ProcessHandle::destroyForcibly);
    if (known.stream().anyMatch(each -> each.pid() != root.pid())) {
      root.toHandle().destroy();
      awaitEnd(1);
    }
    root.destroyForcibly();
    awaitEnd(SECONDS_TO_END);
  }

  private Stream<ProcessHandle> descendants() {
    return root.isAlive() ? root.descendants() : Stream.empty();
  }

  private void awaitEnd(int seconds) {
    try {
      root.waitFor(seconds, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
