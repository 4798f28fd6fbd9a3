package tictactoe.cli;

import tictactoe.cli.cfamily.NativeToolchain;

import java.util.EnumMap;
import java.util.Map;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Toolchain;
import tictactoe.cli.jvm.JavaToolchain;
import tictactoe.cli.languages.NodeToolchain;
import tictactoe.cli.languages.PageToolchain;
import tictactoe.cli.languages.PythonToolchain;
import tictactoe.cli.process.Workspaces;
import tictactoe.internal.Sentence;

/** How the command runs each language. */
final class Toolchains {
  private final Map<Language, Toolchain> toolchains = new EnumMap<>(Language.class);

  Toolchains(Workspaces workspaces) {
    NodeToolchain node = new NodeToolchain(workspaces);
    toolchains.put(Language.JAVASCRIPT, node);
    toolchains.put(Language.HTML, new PageToolchain(workspaces, node));
    toolchains.put(Language.PYTHON, new PythonToolchain(workspaces));
    toolchains.put(Language.JAVA, new JavaToolchain(workspaces));
    NativeToolchain compiler = new NativeToolchain(workspaces);
    toolchains.put(Language.C, compiler);
    toolchains.put(Language.CPP, compiler);
  }

  Toolchain of(Language language) {
    Toolchain toolchain = toolchains.get(language);
    if (toolchain == null) {
      throw new CannotCheck("missing-tool", Sentence.of("text", "No toolchain: " + language));
    }
    return toolchain;
  }
}
