package tictactoe.cli.jvm.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.cli.jvm.standin.Faults;
import tictactoe.cli.jvm.standin.FirstObjects;
import tictactoe.cli.jvm.standin.OwnFolder;
import tictactoe.cli.jvm.standin.Run;

/** Answers the requests of docs/drivers.md. It starts in the program's folder. */
public final class JavaDriver {
  private final Compiled program;
  private @Nullable Calls calls;

  private JavaDriver(Compiled program) {
    this.program = program;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream replies = System.out;
    try {
      JavaDriver driver = new JavaDriver(Compiled.read(Path.of(OwnFolder.DESCRIPTION)));
      for (String request = requests.readLine(); request != null; request = requests.readLine()) {
        Run.takeStandardStreams();
        replies.writeBytes((Json.write(driver.answer(Json.read(request))) + "\n").getBytes(UTF_8));
        replies.flush();
        OwnFolder.restore();
      }
    } finally {
      Runtime.getRuntime().halt(0); // whatever threads the program has started
    }
  }

  private Value answer(Value request) throws InterruptedException {
    if (!request.get("play").isNothing()) {
      return Value.object("screens", new Value.Items(play(request)));
    } else if (!request.get("call").isNothing()) {
      return Objects.requireNonNull(calls, "The program is not loaded").answer(request);
    }
    return load();
  }

  private List<Value> play(Value request) throws InterruptedException {
    if (program.mainClass().isEmpty()) {
      return List.of(Run.endingIn(Ending.RETURNED));
    }
    FirstObjects.keepIn(null);
    ProgramLoader loader = new ProgramLoader(program);
    // Generators with neighbouring seeds begin with nearly the same number.
    Random dice =
        new Random(new java.util.SplittableRandom(request.get("seed").asInt()).nextLong());
    Run run = Run.begin(request.get("play").asList(), dice, program.fileOfClass());
    run.play(loader::runMain, loader);
    return run.screens();
  }

  private Value load() throws InterruptedException {
    LoadedProgram loaded = LoadedProgram.of(program);
    List<Class<?>> usable = new ArrayList<>();
    Value failure = Value.NOTHING;
    for (Class<?> type : loaded.classes()) {
      Run run = loaded.begin();
      Value screen =
          run.callBriefly(() -> Class.forName(type.getName(), true, type.getClassLoader()));
      if (run.ending() == Ending.RETURNED) {
        usable.add(type);
      } else if (failure.isNothing()) {
        failure = screen;
      }
    }
    if (usable.isEmpty() && !failure.isNothing()) {
      boolean says = !failure.get("trouble").isNothing();
      return says ? failure : failure.with("trouble", Faults.lacking("input before its main"));
    }
    Members members = new Members(loaded, usable);
    calls = new Calls(loaded, members);
    return members
        .listing()
        .with("bodies", program.facts().get("bodies"))
        .with("starts", program.facts().get("starts"))
        .with("printed", Value.of(loaded.printed()));
  }
}
