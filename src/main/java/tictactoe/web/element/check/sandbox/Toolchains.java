package tictactoe.web.element.check.sandbox;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.io.ScriptFolder;

/** How one element runs each language. It keeps the runtimes that it has downloaded. */
public final class Toolchains {
  /** The cause, in a report, when a language cannot run here. */
  public static final String MISSING_TOOL = "missing-tool";

  private final Sandboxes sandboxes;
  private final PageRunner pageRunner;
  private final RuntimeFiles pythonFiles;
  private final RuntimePool python;
  private final RuntimeFiles clangFiles;
  private final RuntimePool clang;

  /** The sandboxes' frames go in the parent. */
  public Toolchains(Element parent, ScriptFolder folder) {
    sandboxes = new Sandboxes(parent);
    pageRunner = new PageRunner(folder);
    pythonFiles =
        new RuntimeFiles(
            folder,
            "pyodide",
            "Python",
            13_600_000,
            List.of("start.js", "driver.zip"),
            List.of(
                "pyodide.mjs",
                "pyodide-lock.json",
                "pyodide.asm.mjs",
                "python_stdlib.zip",
                "pyodide.asm.wasm"));
    python = new RuntimePool(sandboxes, pythonFiles);
    clangFiles =
        new RuntimeFiles(
            folder,
            "clang",
            "Clang",
            27_400_000,
            List.of("start.js", "runner.js"),
            List.of(
                "bundle.js",
                "llvm.core2.wasm",
                "llvm.core3.wasm",
                "llvm.core4.wasm",
                "llvm-resources.tar.gzip",
                "llvm.core.wasm.gzip"));
    clang = new RuntimePool(sandboxes, clangFiles);
  }

  /** A toolchain for use within this job. */
  public Toolchain of(Language language, Job job) {
    return switch (language) {
      case JAVASCRIPT, HTML, PYTHON ->
          new ScriptedToolchain(language, job, sandboxes, python, pageRunner);
      case C, CPP -> new ClangToolchain(job, sandboxes, clangFiles, clang);
      case JAVA -> new OnlyInTheJar();
    };
  }

  /** What a check in this language would first have to download, or null. */
  public @Nullable Sentence download(Language language) {
    boolean needsClang = language == Language.C || language == Language.CPP;
    RuntimeFiles files = needsClang ? clangFiles : language == Language.PYTHON ? pythonFiles : null;
    return files == null || files.areHere() ? null : files.notice();
  }

  /** Ends every sandbox, also those that are idle. */
  public void stopAll() {
    sandboxes.stopAll();
  }

  private static final class OnlyInTheJar implements Toolchain {
    @Override
    public List<Outline> outline(List<SourceFile> files) {
      return List.of();
    }

    @Override
    public Driver open(Program program) {
      throw new CannotCheck(MISSING_TOOL, Sentence.of("check.needsTheJar"));
    }
  }
}
