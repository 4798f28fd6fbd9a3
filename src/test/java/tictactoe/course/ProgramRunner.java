package tictactoe.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tictactoe.support.Toolbox;

/** Runs a program in a folder as a learner would: by its own compiler or interpreter. */
public record ProgramRunner(Path folder) {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** The last line that it prints, since a JVM may print a notice first. A C warning fails it. */
  public String lastLine(String language, String source) throws IOException {
    String output =
        switch (language) {
          case "javascript" -> Toolbox.run(folder, Toolbox.node(), write("main.mjs", source));
          case "python" ->
              Toolbox.run(folder, Toolbox.require("python3", "python3"), write("main.py", source));
          case "java" -> Toolbox.run(folder, JAVA, write("Main.java", source));
          case "c" -> compileAndRun("gcc", write("main.c", source));
          default -> compileAndRun("g++", write("main.cpp", source));
        };
    return output.lines().reduce((first, last) -> last).orElseThrow();
  }

  public String write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
    return name;
  }

  private String compileAndRun(String compiler, String file) {
    Toolbox.run(folder, Toolbox.require(compiler, compiler), "-Wall", "-Werror", "-omain", file);
    return Toolbox.run(folder, folder.resolve("main").toString());
  }
}
