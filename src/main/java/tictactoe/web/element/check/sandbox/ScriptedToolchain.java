package tictactoe.web.element.check.sandbox;

import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import tictactoe.check.driver.Channel;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.JsonDriver;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.PageDriver;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Sources;
import tictactoe.check.driver.Toolchain;
import tictactoe.internal.Assets;
import tictactoe.web.dom.Js;

/** JavaScript, pages and Python in the tab. Each JavaScript program gets a new sandbox. */
final class ScriptedToolchain implements Toolchain {
  private final Language language;
  private final Job job;
  private final Sandboxes sandboxes;
  private final RuntimePool python;
  private final PageRunner pageRunner;

  ScriptedToolchain(
      Language language, Job job, Sandboxes sandboxes, RuntimePool python, PageRunner pageRunner) {
    this.pageRunner = pageRunner;
    this.language = language;
    this.job = job;
    this.sandboxes = sandboxes;
    this.python = python;
  }

  @Override
  public List<Outline> outline(List<SourceFile> files) {
    try (Channel channel = toWorker(Sources.of(language, files), new Allowance())) {
      return Sources.outlines(channel);
    }
  }

  @Override
  public Driver open(Program program) {
    String sources = Sources.of(program);
    Allowance allowance = new Allowance();
    Driver inWorker = new JsonDriver(toWorker(sources, allowance));
    if (language != Language.HTML) {
      return inWorker;
    }
    Channel toPage = new SandboxChannel(job, allowance, () -> startPage(sources));
    return new PageDriver(inWorker, new JsonDriver(toPage));
  }

  private Channel toWorker(String sources, Allowance allowance) {
    SandboxChannel.Starter starter =
        language == Language.PYTHON
            ? python.starter(job, JSString.valueOf(sources))
            : () -> startJavaScript(sources);
    return new SandboxChannel(job, allowance, starter);
  }

  /** Where the page forbids {@code eval}, a second worker gets the program in its own source. */
  private Sandbox startJavaScript(String sources) {
    String driver = Assets.javascriptDriverJs();
    Sandbox sandbox = sandboxes.start(job, Sandbox.Kind.WORKER, driver);
    WorkerMessage message = JSObjects.create();
    message.setCompile(sources);
    JSObject compiled = sandbox.send(job, message);
    if (Js.typeOf(compiled).equals("string")) {
      sandbox.stop();
      sandbox = sandboxes.start(job, Sandbox.Kind.WORKER, driver + "\n" + Js.text(compiled));
    }
    sandbox.open(job, JSString.valueOf(sources));
    return sandbox;
  }

  private Sandbox startPage(String sources) {
    String runner = pageRunner.text(job);
    Sandbox sandbox = sandboxes.start(job, Sandbox.Kind.DOCUMENT, Assets.javascriptDriverJs());
    WorkerMessage message = JSObjects.create();
    message.setProgram(JSString.valueOf(sources));
    message.setRunner(runner);
    sandbox.send(job, message);
    return sandbox;
  }
}
