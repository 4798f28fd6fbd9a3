package tictactoe.cli.jvm.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.CompileError;
import tictactoe.check.driver.SourceFile;
import tictactoe.internal.Sentence;

/** Says why a program does not compile: by its own fault, or for want of a library or a new JDK. */
public final class Errors {
  /** How javac speaks of what the libraries of Java 19 to 25 added, and learners use. */
  private static final List<String> NEWER_LIBRARY =
      List.of(
          "variable IO ",
          "Duration cannot be converted to long",
          "method sleep(java.time.Duration)",
          "for sleep(java.time.Duration)",
          "method getFirst() location: variable",
          "method getLast() location: variable",
          "method removeFirst() location: variable",
          "method removeLast() location: variable");

  private static final String PREVIEW = "compiler.err.preview.feature";
  private static final int NEWEST_KNOWN_JDK = 25;

  private Errors() {}

  /** Throws a {@link CannotCheck} for the first error so far, if there is one. */
  public static void requireNone(Javac javac) throws IOException {
    if (javac.errors().isEmpty()) {
      return;
    }
    Diagnostic<? extends JavaFileObject> error = javac.errors().get(0);
    SourceFile file = javac.fileOf(error.getSource());
    int line = (int) Math.max(error.getLineNumber(), 0);
    String message = error.getMessage(Locale.ROOT).replaceAll("\\s+", " ");
    int jdk = Runtime.version().feature();
    boolean importsAModule = hasAt(file, line, "import module ");
    if (jdk < NEWEST_KNOWN_JDK
        && (importsAModule || needsANewerJdk(error.getCode(), message, file))) {
      throw new CannotCheck(
          "missing-tool", Sentence.of("compiled.oldJdk", jdk, NEWEST_KNOWN_JDK), file.path(), line);
    }
    boolean lacksAPackage = error.getCode().equals("compiler.err.doesnt.exist");
    String lacks = lacksAPackage && hasAt(file, line, "import ") ? message.split(" ")[1] : "";
    String plainer = message.replace("symbol symbol:", "symbol:").replace(" location:", ", in");
    throw CompileError.of(file, line, plainer, lacks);
  }

  private static boolean hasAt(SourceFile file, int line, String words) {
    return line > 0 && file.text().lines().skip(line - 1).limit(1).anyMatch(l -> l.contains(words));
  }

  private static boolean needsANewerJdk(String code, String message, SourceFile file)
      throws IOException {
    return code.startsWith(PREVIEW)
        || NEWER_LIBRARY.stream().anyMatch(message::contains)
        || (code.startsWith("compiler.err.expected") && hasMainInNoClass(file));
  }

  /** Whether it parses once a class is put round all but its imports, and that class has a main. */
  static boolean hasMainInNoClass(SourceFile file) throws IOException {
    String members =
        String.join("\n", file.text().lines().filter(l -> !l.startsWith("import ")).toList());
    try (Javac javac = new Javac(List.of(SourceFile.of("", "class A {" + members + "\n}")))) {
      List<? extends Tree> types = javac.parse().get(0).getTypeDecls();
      return javac.errors().stream().allMatch(error -> error.getCode().startsWith(PREVIEW))
          && types.get(0) instanceof ClassTree wrapper
          && Outlines.hasMain(wrapper);
    }
  }
}
