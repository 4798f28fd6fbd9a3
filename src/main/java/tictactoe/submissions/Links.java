package tictactoe.submissions;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** Some files, read, and which of them needs which. Only the languages' parsers say so. */
final class Links {
  /** One file, and what its parser shows. */
  static final class Node {
    final Upload upload;

    /** Empty if it has a problem. */
    final SourceFile file;

    /** Why it could not be read, or null. */
    final @Nullable Sentence problem;

    final List<Node> needs = new ArrayList<>();
    boolean starts;
    boolean isIgnorable;

    private Node(Upload upload, SourceFile file, @Nullable Sentence problem) {
      this.upload = upload;
      this.file = file;
      this.problem = problem;
    }

    static Node read(Upload upload) {
      try {
        return new Node(upload, SourceReader.read(upload), null);
      } catch (InputException unreadable) {
        SourceFile empty = SourceFile.of(SourceReader.sourcePath(upload.path()), "");
        return new Node(upload, empty, unreadable.sentence());
      }
    }

    @Nullable Language language() {
      return Language.ofFile(file.path());
    }

    /** Whether it is a page with no code of its own, and none that it loads. */
    boolean isPlainPage() {
      if (language() != Language.HTML || problem != null) {
        return false;
      }
      String text = Text.lowerCase(file.text());
      return !text.contains("<script") && !text.contains("onclick");
    }

    /** This file, and then all that it needs. */
    List<Node> withAllItNeeds() {
      List<Node> all = new ArrayList<>(List.of(this));
      Set<Node> seen = new HashSet<>(all);
      for (int i = 0; i < all.size(); i++) {
        for (Node needed : all.get(i).needs) {
          if (seen.add(needed)) {
            all.add(needed);
          }
        }
      }
      return all;
    }
  }

  private final List<Node> nodes;

  Links(List<Node> nodes, Function<Language, Toolchain> toolchains) {
    this.nodes = nodes;
    Map<String, Node> byPath = new LinkedHashMap<>();
    Set<Language> languages = new LinkedHashSet<>();
    // A script keeps its path, where a notebook or a text file would take the same one.
    for (Node node : nodes) {
      if (node.upload.path().equals(node.file.path()) || !byPath.containsKey(node.file.path())) {
        byPath.put(node.file.path(), node);
      }
      Language language = node.language();
      if (language != null && nodes.size() > 1 && !node.isPlainPage()) {
        languages.add(language);
      }
    }
    for (Language language : languages) {
      link(outlines(toolchains.apply(language), byPath.values()), byPath);
    }
  }

  /** Among the code and the style sheets of these files, which may be anyone's. */
  static Links amongCode(List<Upload> files, Function<Language, Toolchain> toolchains) {
    List<Node> nodes = new ArrayList<>();
    for (Upload file : files) {
      if (file.isSource()
          || (file.obstacle() == null && Paths.extension(file.path()).equals("css"))) {
        nodes.add(Node.read(file));
      }
    }
    return new Links(nodes, toolchains);
  }

  List<Node> nodes() {
    return nodes;
  }

  /**
   * Each program: its first file, and then all that it needs.
   *
   * @param areOneStudents whether a file that starts a program may be swallowed by one that needs
   *     it
   * @param notMarked files that start no program, though one may need them
   */
  List<List<Node>> programs(boolean areOneStudents, Collection<Node> notMarked) {
    List<List<Node>> programs = new ArrayList<>();
    Map<Node, List<Node>> takenBy = new HashMap<>();
    for (List<Node> candidate : startersThenLargest(notMarked)) {
      Node main = candidate.get(0);
      List<Node> taker = takenBy.get(main);
      boolean isOwnProgram =
          taker == null
              ? !(areOneStudents && leansOnAProgram(candidate, programs))
              : !areOneStudents && standsByItself(candidate, taker);
      if (isOwnProgram) {
        programs.add(candidate);
        candidate.forEach(node -> takenBy.putIfAbsent(node, candidate));
      }
    }
    return programs;
  }

  private List<List<Node>> startersThenLargest(Collection<Node> notMarked) {
    List<List<Node>> candidates = new ArrayList<>();
    for (Node node : nodes) {
      List<Node> program = node.withAllItNeeds();
      boolean hasCode = false;
      for (Node part : program) {
        hasCode |= part.language() != null && !part.isPlainPage();
      }
      if (node.language() != null && hasCode && !node.isIgnorable && !notMarked.contains(node)) {
        candidates.add(program);
      }
    }
    candidates.sort(
        Comparator.<List<Node>>comparingInt(program -> program.get(0).starts ? 0 : 1)
            .thenComparingInt(program -> -program.size())
            .thenComparingInt(program -> orderAmongEquals(program.get(0))));
    return candidates;
  }

  /** Where files need each other, one with a main's name leads, and a header does not. */
  private static int orderAmongEquals(Node node) {
    String stem = Text.lowerCase(Paths.withoutExtension(node.upload.name()));
    if (Paths.isOneOf(Paths.extension(node.file.path()), "h hpp")) {
      return 2;
    }
    return Paths.isOneOf(stem, "index main") ? 0 : 1;
  }

  /** Such a file uses the program, which does not use it. */
  private static boolean leansOnAProgram(List<Node> candidate, List<List<Node>> programs) {
    for (List<Node> program : programs) {
      if (!candidate.get(0).starts && program.get(0).starts && candidate.contains(program.get(0))) {
        return true;
      }
    }
    return false;
  }

  /** A page's script does not, and nor does a file that needs the one that needs it. */
  private static boolean standsByItself(List<Node> candidate, List<Node> taker) {
    Node main = candidate.get(0);
    return main.starts
        && Objects.equals(main.language(), taker.get(0).language())
        && !candidate.contains(taker.get(0));
  }

  /** Where a parser is missing or fails, each file stands alone, and its own check says why. */
  private static List<Outline> outlines(Toolchain toolchain, Collection<Node> nodes) {
    List<SourceFile> files = new ArrayList<>();
    nodes.forEach(node -> files.add(node.file));
    try {
      return toolchain.outline(files);
    } catch (RuntimeException | StackOverflowError noOutlines) {
      return List.of();
    }
  }

  private static void link(List<Outline> outlines, Map<String, Node> byPath) {
    for (Outline outline : outlines) {
      Node node = byPath.get(outline.path());
      if (node != null) {
        node.starts |= outline.starts();
        node.isIgnorable |= outline.ignorable();
        for (String path : outline.needs()) {
          Node needed = byPath.get(path);
          if (needed != null) {
            node.needs.add(needed);
          }
        }
      }
    }
  }
}
