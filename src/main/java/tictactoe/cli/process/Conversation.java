package tictactoe.cli.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tictactoe.check.driver.Channel;

/** One run of a driver's process: requests go in, and each reply is awaited within a limit. */
final class Conversation implements AutoCloseable {
  private static final int POLL_MS = 200;
  private static final int MEASURE_EVERY_MS = 500;
  private static final int MAX_UNREAD_REPLIES = 16;

  /** A process that has had under a hundredth of a processor for this long is blocked. */
  private static final int BLOCKED_AFTER_MS = 5_000;

  private final ProcessTree tree;
  private final Allowance allowance;
  private final CompletableFuture<Wire> wire = new CompletableFuture<>();
  private final BlockingQueue<String> replies = new ArrayBlockingQueue<>(MAX_UNREAD_REPLIES);
  private final ExecutorService readerAndWriter =
      Executors.newFixedThreadPool(2, Workspaces::daemon);
  private long measuredAt = nowMs();

  Conversation(ProcessTree tree, Wire.Opener opener, Allowance allowance) {
    this.tree = tree;
    this.allowance = allowance;
    readerAndWriter.execute(() -> readAll(opener));
  }

  void send(List<String> requests) {
    readerAndWriter.execute(() -> write(requests));
  }

  /** The limit is on processor time, so that a busy computer fails no one. */
  String nextReply(int limitMs) throws InterruptedException {
    String reply = replies.poll(POLL_MS, MILLISECONDS);
    if (reply == null || nowMs() - measuredAt > MEASURE_EVERY_MS) {
      measure();
    }
    long startedAt = nowMs();
    long usedBefore = reply == null ? tree.processorMs() : 0;
    while (reply == null && !tree.isTooLarge()) {
      long used = tree.processorMs() - usedBefore;
      long waited = nowMs() - startedAt;
      if (used >= limitMs) {
        return Channel.TIMED_OUT;
      } else if (waited > limitMs + BLOCKED_AFTER_MS && used < waited / 100) {
        allowance.spend(waited);
        return Channel.TIMED_OUT;
      }
      reply = replies.poll(POLL_MS, MILLISECONDS);
      measure();
    }
    return reply == null || tree.isTooLarge() ? Channel.ENDED : reply;
  }

  @Override
  public void close() {
    tree.measure();
    tree.kill();
    allowance.spend(tree.processorMs());
    readerAndWriter.shutdownNow();
    if (wire.isDone() && !wire.isCompletedExceptionally()) {
      wire.join().close();
    }
  }

  private void measure() {
    tree.measure();
    measuredAt = nowMs();
    allowance.requireSomeLeft(tree.processorMs());
  }

  private void readAll(Wire.Opener opener) {
    try {
      try {
        Wire opened = opener.open(tree.root());
        wire.complete(opened);
        for (String reply = opened.read(); reply != null; reply = opened.read()) {
          replies.put(reply);
        }
      } catch (IOException ended) {
        wire.completeExceptionally(ended);
      }
      replies.put(Channel.ENDED);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void write(List<String> requests) {
    try {
      wire.get().write(requests);
    } catch (IOException | ExecutionException ended) {
      // The process has ended, which the reader reports.
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private static long nowMs() {
    return NANOSECONDS.toMillis(System.nanoTime());
  }
}
