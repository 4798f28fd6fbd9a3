package tictactoe.web.element.check.sandbox;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import tictactoe.app.Background;
import tictactoe.internal.Assets;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.SandboxFrame;
import tictactoe.web.dom.Timers;

/**
 * A frame that has no origin and may load nothing, and a watchdog that ends it when a reply is
 * overdue. Its other side is {@code src/main/js/worker.js}.
 */
final class Sandbox {
  /** Where a sandbox runs its script. */
  enum Kind {
    /** In a worker, which cannot hold up the page. */
    WORKER("script-src 'unsafe-inline' 'unsafe-eval' blob:;worker-src blob:"),
    /** In the frame's own document, for a learner's page, which needs a real DOM. */
    DOCUMENT("script-src 'unsafe-inline' 'unsafe-eval';style-src 'unsafe-inline';img-src data:");

    private final String policy;

    Kind(String policy) {
      this.policy = policy;
    }
  }

  private static final int TICK_MS = 100;
  private static final int OPEN_LIMIT_MS = 30_000;

  /** A page must be laid out to be played, so its frame cannot simply be hidden. */
  private static final String OUT_OF_SIGHT =
      "position:fixed;top:0;left:0;width:1px;height:1px;border:0;opacity:0;pointer-events:none";

  private final Background watchdog = new Background(Timers::after);
  private final Element frame = Element.create("iframe");
  private final JSObject port;
  private JSArray<JSObject> replies = new JSArray<>();
  private int repliesDue;
  private Runnable whenOver = () -> {};
  private int silenceMs;
  private boolean stopped;
  private boolean timedOut;

  Sandbox(Element parent, Kind kind, String script) {
    frame.with("sandbox", kind == Kind.WORKER ? "allow-scripts" : "allow-scripts allow-forms");
    frame.with("aria-hidden", "true").with("tabindex", "-1").setHidden(kind == Kind.WORKER);
    frame.getStyle().setCssText(OUT_OF_SIGHT);
    String document =
        "<!doctype html><meta http-equiv=Content-Security-Policy content=\"default-src 'none';"
            + kind.policy
            + "\"><script>"
            + Assets.sandboxJs()
            + "</script>";
    String source = script + "\n;" + Assets.workerJs();
    port = SandboxFrame.connect(frame, document, source, kind == Kind.WORKER, this::receive);
    parent.appendChild(frame);
  }

  /** Opens a program, in place of any earlier one. If that fails, the sandbox is stopped. */
  void open(Job job, JSObject program) {
    WorkerMessage message = JSObjects.create();
    message.setProgram(program);
    send(job, message);
  }

  /** The open driver's reply to a request of any kind, or null if the sandbox has stopped. */
  @Nullable JSObject ask(Job job, JSObject request, int limitMs) {
    WorkerMessage message = JSObjects.create();
    message.setRequests(JSArray.of(request));
    return send(job, message, limitMs);
  }

  @Nullable JSObject send(Job job, WorkerMessage message) {
    return send(job, message, OPEN_LIMIT_MS);
  }

  /** The one reply to a message, or null if the sandbox has stopped. */
  @Nullable JSObject send(Job job, WorkerMessage message, int limitMs) {
    JSArray<JSObject> reply = send(job, message, 1, limitMs, replied -> {});
    return reply.getLength() == 0 ? null : reply.get(0);
  }

  /**
   * Waits for so many replies, each within the limit. If there are fewer, the sandbox has stopped.
   *
   * @param onTick hears how many have come, ten times a second
   */
  JSArray<JSObject> send(
      Job job, WorkerMessage message, int replyCount, int limitMs, IntConsumer onTick) {
    job.requireRunning();
    replies = new JSArray<>();
    if (!stopped) {
      repliesDue = replyCount;
      silenceMs = 0;
      JSPromise<JSObject> over =
          new JSPromise<>((resolve, reject) -> whenOver = () -> resolve.accept(replies));
      SandboxFrame.send(port, message);
      watch(limitMs, onTick);
      job.await(over, this::stop);
    }
    return replies;
  }

  boolean isStopped() {
    return stopped;
  }

  /** Whether it was the watchdog that stopped it. */
  boolean hasTimedOut() {
    return timedOut;
  }

  /** Removing the frame also ends its worker. */
  void stop() {
    stopped = true;
    SandboxFrame.close(port);
    frame.remove();
    finish();
  }

  /** Counts ticks, not the clock, so that a page that was frozen blames no one. */
  private void watch(int limitMs, IntConsumer onTick) {
    watchdog.after(
        TICK_MS,
        () -> {
          timedOut = silenceMs >= limitMs;
          silenceMs += TICK_MS;
          if (timedOut) {
            stop();
          } else {
            watch(limitMs, onTick);
            onTick.accept(replies.getLength());
          }
        });
  }

  private void receive(@Nullable JSObject message) {
    if (message == null || Js.isMissing(message)) {
      stop();
    } else {
      silenceMs = 0;
      replies.push(message);
      if (replies.getLength() == repliesDue) {
        finish();
      }
    }
  }

  private void finish() {
    watchdog.cancel();
    whenOver.run();
  }
}
