package tictactoe.web.element.check.sandbox;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import tictactoe.internal.Sentence;

/** Sandboxes with a runtime in them. One takes seconds to start, so an idle one is kept. */
final class RuntimePool {
  private static final int START_LIMIT_MS = 120_000;

  private final Sandboxes sandboxes;
  private final RuntimeFiles files;
  private @Nullable Sandbox idle;

  RuntimePool(Sandboxes sandboxes, RuntimeFiles files) {
    this.sandboxes = sandboxes;
    this.files = files;
  }

  /** A sandbox for the caller alone, until it is given back. */
  Sandbox take(Job job) {
    job.requireRunning();
    Sandbox kept = idle;
    idle = null;
    return kept == null || kept.isStopped() ? start(job) : kept;
  }

  void giveBack(Sandbox sandbox) {
    if (idle != null) {
      idle.stop();
    }
    idle = sandbox;
  }

  /** Opens this program in a sandbox of the pool, for a channel. */
  SandboxChannel.Starter starter(Job job, JSObject program) {
    return new SandboxChannel.Starter() {
      @Override
      public Sandbox start() {
        Sandbox sandbox = take(job);
        sandbox.open(job, program);
        return sandbox;
      }

      @Override
      public void release(Sandbox sandbox) {
        giveBack(sandbox);
      }
    };
  }

  /** The sandbox comes first, so that a page that forbids it downloads nothing. */
  private Sandbox start(Job job) {
    Sandbox sandbox = sandboxes.start(job, Sandbox.Kind.WORKER, "");
    try {
      WorkerMessage message = JSObjects.create();
      message.setRuntime(files.fetch(job));
      job.report(Sentence.of("check.starting", files.label()), null);
      if (sandbox.send(job, message, START_LIMIT_MS) == null) {
        throw files.unavailable();
      }
      return sandbox;
    } catch (RuntimeException cause) {
      sandbox.stop();
      throw cause;
    }
  }
}
