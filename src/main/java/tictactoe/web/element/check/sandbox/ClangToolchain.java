package tictactoe.web.element.check.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import tictactoe.check.cfamily.Build;
import tictactoe.check.cfamily.Compiler;
import tictactoe.check.cfamily.Outlines;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Js;

/**
 * C and C++ in the tab. Clang keeps one sandbox, and each program that it makes runs in another.
 * Their other sides are in {@code src/main/bundles/clang}.
 */
final class ClangToolchain implements Toolchain {
  private static final int TIME_TO_COMPILE_MS = 120_000;

  private final Job job;
  private final Sandboxes sandboxes;
  private final RuntimeFiles files;
  private final RuntimePool compilers;

  ClangToolchain(Job job, Sandboxes sandboxes, RuntimeFiles files, RuntimePool compilers) {
    this.job = job;
    this.sandboxes = sandboxes;
    this.files = files;
    this.compilers = compilers;
  }

  @Override
  public List<Outline> outline(List<SourceFile> sources) {
    return Outlines.of(sources);
  }

  @Override
  public Driver open(Program program) {
    Sandbox sandbox = compilers.take(job);
    try {
      job.reportStep(Sentence.of("compiled.compiling"), null);
      sandbox.open(job, JSObjects.create());
      Clang clang = new Clang(sandbox, Build.isCpp(program) ? "clang++" : "clang");
      Build build = Build.of(program, clang);
      JSMapLike<JSObject> built = JSObjects.create();
      built.set("executable", clang.ask(Value.object("read", Value.of(Build.EXECUTABLE))));
      built.set("files", JSString.valueOf(Json.write(dataOf(program))));
      Allowance allowance = new Allowance();
      return build.driver(
          new SandboxChannel(job, allowance, () -> startRunner(built)),
          new SandboxChannel(job, allowance, () -> startRunner(built)));
    } finally {
      compilers.giveBack(sandbox);
    }
  }

  private static Value dataOf(Program program) {
    Value data = new Value.Fields(Map.of());
    for (SourceFile file : Build.dataOf(program)) {
      data = data.with(file.path(), Value.of(file.text()));
    }
    return data;
  }

  @SuppressWarnings("unchecked") // The files are an object of blobs.
  private Sandbox startRunner(JSObject built) {
    JSMapLike<JSObject> runtime = JSObjects.create();
    runtime.set("start.js", ((JSMapLike<JSObject>) files.fetch(job)).get("runner.js"));
    WorkerMessage message = JSObjects.create();
    message.setRuntime(runtime);
    message.setProgram(built);
    Sandbox sandbox = sandboxes.start(job, Sandbox.Kind.WORKER, "");
    if (sandbox.send(job, message) == null) {
      throw outOfMemory();
    }
    return sandbox;
  }

  private static CannotCheck outOfMemory() {
    return new CannotCheck(Toolchains.MISSING_TOOL, Sentence.of("compiled.memory"));
  }

  private final class Clang implements Compiler {
    private final Sandbox sandbox;
    private final String command;
    private Value unsent = Value.NOTHING;

    Clang(Sandbox sandbox, String command) {
      this.sandbox = sandbox;
      this.command = command;
    }

    @Override
    public void write(String name, String text) {
      unsent = unsent.with(name, Value.of(text));
    }

    @Override
    public Output run(List<String> arguments) {
      List<String> words = new ArrayList<>(List.of(command));
      words.addAll(arguments);
      Value request = Value.object("write", unsent).with("run", Value.listOf(words, Value::of));
      unsent = Value.NOTHING;
      Value reply = Json.read(Js.text(ask(request)));
      if (reply.get("outOfMemory").isTrue()) {
        sandbox.stop();
        throw outOfMemory();
      }
      return new Output(
          reply.get("succeeded").isTrue(),
          reply.get("text").asText(),
          reply.get("errors").asText());
    }

    @Override
    public boolean isComplete() {
      return false;
    }

    JSObject ask(Value request) {
      JSObject reply = sandbox.ask(job, JSString.valueOf(Json.write(request)), TIME_TO_COMPILE_MS);
      if (reply == null) {
        throw sandbox.hasTimedOut()
            ? new CannotCheck(NotChecked.STOPPED, Sentence.of("check.overAMinute"))
            : outOfMemory();
      }
      return reply;
    }
  }
}
