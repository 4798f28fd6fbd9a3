package tictactoe.web.element.check.sandbox;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import tictactoe.check.driver.Channel;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.JsArrays;

/** A channel to a driver in a sandbox, which starts with the first request. */
final class SandboxChannel implements Channel {
  /** Gives a sandbox in which the program is open: at first, and after each hang. */
  interface Starter {
    Sandbox start();

    /** The channel has no more use for a sandbox. */
    default void release(Sandbox sandbox) {
      sandbox.stop();
    }
  }

  /** A bar that filled for every handful of requests would only flicker. */
  private static final int REQUESTS_WORTH_A_BAR = 500;

  private final Job job;
  private final Allowance allowance;
  private final Starter starter;
  private @Nullable Sandbox sandbox;

  SandboxChannel(Job job, Allowance allowance, Starter starter) {
    this.job = job;
    this.allowance = allowance;
    this.starter = starter;
  }

  @Override
  public List<String> exchange(List<String> requests, int limitMs) {
    List<String> lines = new ArrayList<>();
    if (requests.isEmpty()) {
      return lines;
    }
    allowance.requireSomeLeft();
    Sandbox running = running();
    WorkerMessage message = JSObjects.create();
    message.setRequests(JsArrays.ofTexts(requests));
    report(requests, 0);
    allowance.resume();
    JSArray<JSObject> replies =
        running.send(
            job,
            message,
            requests.size(),
            limitMs,
            replied -> {
              report(requests, replied);
              allowance.count();
              if (allowance.isUsedUp()) {
                running.stop();
              }
            });
    allowance.count();
    for (int i = 0; i < replies.getLength(); i++) {
      lines.add(Js.text(replies.get(i)));
    }
    if (lines.size() < requests.size()) {
      allowance.requireSomeLeft();
      lines.add(running.hasTimedOut() ? TIMED_OUT : ENDED);
    }
    return lines;
  }

  @Override
  public void close() {
    if (sandbox != null) {
      starter.release(sandbox);
      sandbox = null;
    }
  }

  /** The first start may have to download a runtime, so only a restart is the program's time. */
  private Sandbox running() {
    if (sandbox == null) {
      sandbox = starter.start();
    } else if (sandbox.isStopped()) {
      allowance.resume();
      sandbox = starter.start();
      allowance.count();
    }
    return sandbox;
  }

  private void report(List<String> requests, int replied) {
    String first = requests.get(0);
    String key =
        first.startsWith("{\"play\"")
            ? "check.playing"
            : first.startsWith("{\"call\"") ? "check.tryingBoards" : "check.reading";
    boolean hasBar = requests.size() >= REQUESTS_WORTH_A_BAR;
    job.reportStep(
        Sentence.of(key), hasBar ? Integer.valueOf(100 * replied / requests.size()) : null);
  }
}
