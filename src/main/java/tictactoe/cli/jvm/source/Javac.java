package tictactoe.cli.jvm.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.SourceFile;
import tictactoe.internal.Sentence;

/** The JDK's compiler, over sources in memory. It sees no class path, and runs no processor. */
public final class Javac implements AutoCloseable {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-parameters",
          "-g", // so that a NullPointerException names the variable
          "-Xlint:none",
          "-XDstringConcat=inline"); // which a fresh copy of a class need not link

  /** A source's file may have any name, since course sites rename what they collect. */
  private static final class Source extends SimpleJavaFileObject {
    private final SourceFile file;

    Source(int place, SourceFile file) {
      super(URI.create("source:///" + place + "/" + identifierFor(file) + ".java"), Kind.SOURCE);
      this.file = file;
    }

    /** A file with no class in it gives its name to the class that the compiler makes. */
    private static String identifierFor(SourceFile file) {
      String name = file.path().replaceAll(".*/|\\.[^./]*$", "").replaceAll("\\W", "_");
      return javax.lang.model.SourceVersion.isName(name) ? name : "Program" + name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return file.text();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final Map<String, ByteArrayOutputStream> output = new TreeMap<>();
  private final Map<String, String> fileOfClass = new HashMap<>();
  private final Map<URI, SourceFile> sources = new HashMap<>();
  private final StandardJavaFileManager library;
  private final JavacTask task;

  /**
   * Takes at least one file.
   *
   * @throws CannotCheck if this Java has no compiler
   */
  public Javac(List<SourceFile> files) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new CannotCheck("missing-tool", Sentence.of("compiled.noJavac"));
    }
    library = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    library.setLocation(StandardLocation.CLASS_PATH, List.of());
    List<Source> units = new ArrayList<>();
    for (SourceFile file : files) {
      Source source = new Source(units.size(), file);
      units.add(source);
      sources.put(source.toUri(), file);
    }
    task =
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(), new InMemory(), diagnostics, OPTIONS, null, units);
  }

  public List<CompilationUnitTree> parse() throws IOException {
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    return units;
  }

  public JavacTask task() {
    return task;
  }

  /** Each class's bytes by its name. The trees are of no use afterwards. */
  public Map<String, byte[]> generate() throws IOException {
    task.generate();
    Map<String, byte[]> classes = new TreeMap<>();
    output.forEach((name, bytes) -> classes.put(name, bytes.toByteArray()));
    return classes;
  }

  /** The path of a generated class's source. */
  public String pathOf(String className) {
    return fileOfClass.getOrDefault(className, "");
  }

  public SourceFile fileOf(@Nullable FileObject source) {
    SourceFile unknown = SourceFile.of("", "");
    return source == null ? unknown : sources.getOrDefault(source.toUri(), unknown);
  }

  public List<Diagnostic<? extends JavaFileObject>> errors() {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  @Override
  public void close() throws IOException {
    library.close();
  }

  private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
    InMemory() {
      super(library);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject source) {
      fileOfClass.put(className, fileOf(source).path());
      return new SimpleJavaFileObject(URI.create("class:///" + fileOfClass.size()), kind) {
        @Override
        public OutputStream openOutputStream() {
          return output.computeIfAbsent(className, name -> new ByteArrayOutputStream());
        }
      };
    }
  }
}
