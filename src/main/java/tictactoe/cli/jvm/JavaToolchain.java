package tictactoe.cli.jvm;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Value;
import tictactoe.cli.jvm.driver.Compiled;
import tictactoe.cli.jvm.driver.JavaDriver;
import tictactoe.cli.jvm.rewrite.Rewriter;
import tictactoe.cli.jvm.source.Bodies;
import tictactoe.cli.jvm.source.Errors;
import tictactoe.cli.jvm.source.Javac;
import tictactoe.cli.jvm.source.Outlines;
import tictactoe.cli.process.Command;
import tictactoe.cli.process.Workspace;
import tictactoe.cli.process.Workspaces;

/** Compiles in this process, where the compiler stays warm, and runs the program in another. */
public final class JavaToolchain implements Toolchain {
  /** A program's first window also starts Swing and finds the fonts. */
  private static final int TIME_TO_START_MS = 5_000;

  private static final List<String> JVM_OPTIONS =
      List.of(
          "-Xmx256m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          "-XX:-OmitStackTraceInFastThrow",
          "-Xlog:disable",
          "-Dfile.encoding=UTF-8",
          "-Djava.awt.headless=true",
          "-Djava.io.tmpdir=.",
          "-Duser.home=../.home");

  /** IntelliJ writes these into a learner's code, and they change nothing that it does. */
  private static final String HINTS_PACKAGE = "org.jetbrains.annotations";

  private static final String HINTS =
      """
      package org.jetbrains.annotations;
      import java.lang.annotation.*;
      @Target({ElementType.TYPE_USE, ElementType.METHOD}) public @interface NotNull {}
      @Target({ElementType.TYPE_USE, ElementType.METHOD}) public @interface Nullable {}
      public @interface Contract { String value() default ""; boolean pure() default false; }
      """;

  private final Workspaces workspaces;

  public JavaToolchain(Workspaces workspaces) {
    this.workspaces = workspaces;
  }

  @Override
  public List<Outline> outline(List<SourceFile> files) {
    try {
      return Outlines.of(javaAmong(files));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Driver open(Program program) {
    return workspaces.driver(
        workspace -> {
          workspace.writeAll("program", program.supplied());
          workspace.writeAll("program", program.files());
          try (Javac javac = new Javac(sourcesOf(program))) {
            compile(program, javac, workspace);
            return driverCommand();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private static void compile(Program program, Javac javac, Workspace workspace)
      throws IOException {
    List<CompilationUnitTree> units = javac.parse();
    Errors.requireNone(javac);
    javac.task().analyze();
    Errors.requireNone(javac);
    Bodies bodies = new Bodies(javac.task());
    units.forEach(unit -> bodies.scan(new TreePath(unit), null));

    Map<String, byte[]> compiled = javac.generate();
    Errors.requireNone(javac);
    List<Value> classes = new ArrayList<>();
    Rewriter.rewrite(compiled)
        .forEach(
            (name, bytes) -> {
              workspace.write(Compiled.classFile(classes.size()), bytes);
              classes.add(
                  Value.object("name", Value.of(name)).with("file", Value.of(javac.pathOf(name))));
            });
    List<String> supplied = new ArrayList<>(pathsOf(program.supplied()));
    supplied.removeAll(pathsOf(program.files()));
    Value facts =
        bodies
            .toJson()
            .with("main", Value.of(bodies.mainClass()))
            .with("classes", new Value.Items(classes))
            .with("supplied", Value.listOf(supplied, Value::of));
    workspace.write("program.json", Json.write(facts));
  }

  /** The learner's sources, and those of the course's that they need. */
  private List<SourceFile> sourcesOf(Program program) {
    Map<String, SourceFile> all = new LinkedHashMap<>();
    program.files().forEach(file -> all.put(file.path(), file));
    program.supplied().forEach(file -> all.putIfAbsent(file.path(), file));
    List<String> needed = new ArrayList<>(pathsOf(javaAmong(program.files())));
    if (!program.supplied().isEmpty()) {
      Map<String, List<String>> needs = new HashMap<>();
      outline(List.copyOf(all.values())).forEach(each -> needs.put(each.path(), each.needs()));
      for (int i = 0; i < needed.size(); i++) {
        needs.getOrDefault(needed.get(i), List.of()).stream()
            .filter(path -> !needed.contains(path))
            .forEach(needed::add);
      }
    }
    List<SourceFile> sources = new ArrayList<>(needed.stream().map(all::get).toList());
    if (sources.stream().anyMatch(file -> file.text().contains("import " + HINTS_PACKAGE))) {
      sources.add(SourceFile.of("Hints.java", HINTS));
    }
    return sources;
  }

  private static List<SourceFile> javaAmong(List<SourceFile> files) {
    return files.stream().filter(file -> Language.ofFile(file.path()) == Language.JAVA).toList();
  }

  private static List<String> pathsOf(List<SourceFile> files) {
    return files.stream().map(SourceFile::path).toList();
  }

  private static Command driverCommand() throws IOException {
    Path home = Path.of(System.getProperty("java.home"));
    Path ours = ownClassPath();
    List<String> arguments = new ArrayList<>(JVM_OPTIONS);
    arguments.addAll(List.of("-cp", ours.toString(), JavaDriver.class.getName()));
    return Command.of(home.resolve("bin").resolve("java"), arguments)
        .in("program")
        .reading(home, ours)
        .guardedBy(Command.Guard.RUNTIME)
        .startingWithin(TIME_TO_START_MS);
  }

  private static Path ownClassPath() throws IOException {
    try {
      return Path.of(JavaDriver.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
