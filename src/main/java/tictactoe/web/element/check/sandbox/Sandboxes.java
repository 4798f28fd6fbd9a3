package tictactoe.web.element.check.sandbox;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.core.JSObjects;
import tictactoe.check.driver.CannotCheck;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;

/** The sandboxes of one element. */
final class Sandboxes {
  private static final int START_LIMIT_MS = 5_000;

  private final Element parent;
  private final List<Sandbox> running = new ArrayList<>();

  Sandboxes(Element parent) {
    this.parent = parent;
  }

  /**
   * A new sandbox, once it has run this script.
   *
   * @throws CannotCheck if the page's policy forbids it
   */
  Sandbox start(Job job, Sandbox.Kind kind, String script) {
    job.requireRunning();
    running.removeIf(Sandbox::isStopped);
    Sandbox sandbox = new Sandbox(parent, kind, script);
    running.add(sandbox);
    if (sandbox.send(job, JSObjects.create(), START_LIMIT_MS) == null) {
      throw new CannotCheck(Toolchains.MISSING_TOOL, Sentence.of("check.forbidden"));
    }
    return sandbox;
  }

  void stopAll() {
    for (Sandbox sandbox : running) {
      sandbox.stop();
    }
    running.clear();
  }
}
