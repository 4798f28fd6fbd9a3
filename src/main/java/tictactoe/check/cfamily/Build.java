package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.check.cfamily.Declarations.Function;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Channel;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.JsonDriver;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;
import tictactoe.internal.Sentence;

/** Preprocesses a program, reads it, and compiles it with its table of members and the driver. */
public final class Build {
  /** The name of what is built, which suits every system. */
  public static final String EXECUTABLE = "check.exe";

  /** The files of {@code src/main/drivers/c}. */
  public static final String DRIVER_FILES =
      "driver.c json.c run.c console.c system.c values.c calls.c native.c wasi.c members.h"
          + " stand_ins.h streams.h clocks.h random_device.h termios.h conio.h windows.h options.h";

  private static final String OPTION = "ttt_option";

  /** The older is quicker, and takes what the newer has taken back. */
  private static final List<String> STANDARDS_OF_CPP = List.of("-std=gnu++17", "-std=gnu++2b");

  private final Compiler compiler;
  private final boolean isCpp;
  private final List<SourceFile> files;
  private final int ownFiles;
  private final Headers headers;
  private final List<String> options = new ArrayList<>();
  private List<Listing.Body> bodies = List.of();
  private List<Value> starts = List.of();
  private List<Trouble> warnings = List.of();

  private Build(Program program, Compiler compiler) {
    this.compiler = compiler;
    isCpp = isCpp(program);
    files = Outlines.sourcesAmong(program.files());
    ownFiles = files.size();
    headers = new Headers(isCpp);
    addWhatIsNeededOf(program.supplied());
  }

  /**
   * Leaves {@link #EXECUTABLE} in the compiler's folder.
   *
   * @throws CannotCheck if it does not compile
   */
  public static Build of(Program program, Compiler compiler) {
    Build build = new Build(program, compiler);
    Declarations declarations = new Declarations(build.preprocess());
    build.compile(declarations);
    Literals literals = new Literals(declarations);
    build.bodies = Bodies.of(declarations, literals);
    build.starts = Starts.of(declarations, literals);
    return build;
  }

  /** Whether it needs a compiler of C++. */
  public static boolean isCpp(Program program) {
    boolean isCpp = program.language() == Language.CPP;
    for (SourceFile file : program.files()) {
      isCpp |= Language.ofFile(file.path()) == Language.CPP;
    }
    return isCpp;
  }

  /** The files that the program may open as it runs. */
  public static List<SourceFile> dataOf(Program program) {
    List<SourceFile> data = new ArrayList<>(program.supplied());
    data.addAll(program.files());
    data.removeIf(file -> Language.ofFile(file.path()) != null);
    return data;
  }

  /** Takes channels to the executable. A process serves either calls or plays, so there are two. */
  public Driver driver(Channel forCalls, Channel forPlays) {
    return new BuiltDriver(new JsonDriver(forCalls), new JsonDriver(forPlays), this::complete);
  }

  private Listing complete(Listing loaded) {
    List<Value> allStarts = new ArrayList<>(starts);
    allStarts.addAll(loaded.starts());
    return new Listing(
        loaded.functions(),
        loaded.variables(),
        loaded.constants(),
        loaded.enums(),
        allStarts,
        bodies,
        loaded.printed(),
        warnings);
  }

  private void addWhatIsNeededOf(List<SourceFile> supplied) {
    if (supplied.isEmpty()) {
      return;
    }
    Map<String, SourceFile> unused = new LinkedHashMap<>();
    for (SourceFile file : supplied) {
      unused.put(file.path(), file);
    }
    for (SourceFile file : files) {
      unused.remove(file.path());
    }
    List<SourceFile> all = new ArrayList<>(files);
    all.addAll(unused.values());
    Map<String, List<String>> needs = new HashMap<>();
    for (Outline outline : Outlines.of(all)) {
      needs.put(outline.path(), outline.needs());
    }
    for (int i = 0; i < files.size(); i++) {
      for (String path : needs.getOrDefault(files.get(i).path(), List.of())) {
        SourceFile needed = unused.remove(path);
        if (needed != null) {
          files.add(needed);
        }
      }
    }
  }

  /**
   * The library's headers are left out, which is quick, and leaves only the program's own words.
   */
  private Code preprocess() {
    StringBuilder all = new StringBuilder("#include \"driver/options.h\"\n");
    all.append(Includes.MARK + " \"stdio.h\"\n"); // ends the options, so a program can add none
    for (int i = 0; i < files.size(); i++) {
      compiler.write(Includes.nameOf(i), Includes.prepare(i, files));
      if (i == 0 || !Outlines.isHeader(files.get(i))) {
        all.append("#include \"" + Includes.nameOf(i) + "\"\n");
      }
    }
    compiler.write(named("all"), all.toString());
    Compiler.Output output = compiler.run(List.of("-E", "-w", named("all")));
    if (!output.succeeded()) {
      throw new Diagnostics(output.errors()).firstError(files, headers);
    }
    Code code = new Code(output.text());
    while (code.word(0).equals(OPTION)) {
      options.addAll(Words.of(code.takeTextAfter(0)));
    }
    for (int i = 0; i < code.words.size(); i++) {
      while (code.word(i).equals(Includes.MARK)) {
        headers.addNamed(code.takeTextAfter(i));
      }
    }
    code.removeAttributes();
    return code;
  }

  private void compile(Declarations program) {
    Unit unit = new Unit(program, files, isCpp);
    Set<String> libraryNames = unit.libraryNames();
    requireWhatItUses(program.code, libraryNames);
    headers.addFor(libraryNames);
    Compiler.Output driver = compiler.run(Words.of("-w -x c -c driver/driver.c -o driver.o"));
    if (!driver.succeeded()) {
      throw new CannotCheck("missing-tool", Sentence.of("compiled.compiler", driver.errors()));
    }
    List<String> table = new MemberTable(program, ownFiles, isCpp).lines();
    int standard = 0;
    while (true) {
      compiler.write(named("unit"), headers.code() + unit.text(table));
      List<String> arguments = new ArrayList<>(options);
      arguments.addAll(isCpp ? List.of(STANDARDS_OF_CPP.get(standard)) : List.of());
      arguments.addAll(List.of(named("unit"), "driver.o", "-lm", "-o", EXECUTABLE));
      Compiler.Output output = compiler.run(arguments);
      Diagnostics said = new Diagnostics(output.errors());
      if (output.succeeded()) {
        warnings = said.warnings(files, missingReturns(program));
        return;
      }
      boolean isMended =
          !said.blameTheProgram() && (dropLines(table, said) || addStubs(table, program, said));
      if (!isMended) {
        boolean hasAnotherTry = isCpp && ++standard < STANDARDS_OF_CPP.size();
        if (!hasAnotherTry || !(headers.addTheRest() || mayBeNewer(program.code))) {
          throw said.firstError(files, headers);
        }
      }
    }
  }

  private String named(String stem) {
    return stem + (isCpp ? ".cpp" : ".c");
  }

  private static boolean mayBeNewer(Code code) {
    return Words.hasAny(
        code.words,
        "auto ranges views format print println span concept requires consteval constinit contains"
            + " starts_with ends_with erase erase_if ssize to_array numbers jthread expected bit"
            + " popcount default enum operator constexpr");
  }

  private void requireWhatItUses(Code code, Set<String> libraryNames) {
    for (int i = 0; i < code.words.size() && !compiler.isComplete(); i++) {
      String word = code.word(i);
      boolean throwsOne = isCpp && Words.isOneOf(word, "try throw");
      boolean startsOne =
          libraryNames.contains(word)
              && (word.equals("pthread_create")
                  || (isCpp && Words.isOneOf(word, "thread jthread async")));
      if (throwsOne || startsOne) {
        Code.Place place = code.places.get(i);
        Sentence reason = Sentence.of(throwsOne ? "compiled.exceptions" : "compiled.threads");
        String path = files.get(Math.max(0, place.file())).path();
        throw new CannotCheck("missing-tool", reason, path, place.line());
      }
    }
  }

  private static boolean dropLines(List<String> table, Diagnostics said) {
    boolean dropped = false;
    for (int line : said.linesOfTheTable()) {
      if (MemberTable.canDrop(Words.at(table, line - 1))) {
        table.set(line - 1, "");
        dropped = true;
      }
    }
    return dropped;
  }

  /** A function that is only declared may be in a file that was not handed in. */
  private static boolean addStubs(List<String> table, Declarations program, Diagnostics said) {
    int size = table.size();
    for (Function prototype : program.prototypes) {
      String head =
          String.join(" ", program.code.words.subList(prototype.start(), prototype.end()));
      String stub = head + " { ttt_lack(\"the function " + prototype.name() + "\"); }";
      if (prototype.owner().isEmpty()
          && said.missesFunction(prototype.name())
          && !table.contains(stub)) {
        table.add(stub);
      }
    }
    return table.size() > size;
  }

  private static Map<String, String> missingReturns(Declarations program) {
    Map<String, String> sentences = new HashMap<>();
    for (Function function : program.functions) {
      Code.Place end = program.code.places.get(function.end());
      sentences.put(end.file() + ":" + end.line(), Returns.describe(function));
    }
    return sentences;
  }
}
