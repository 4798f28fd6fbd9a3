package tictactoe.submissions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.submissions.Links.Node;

/** The programs in one hand-in, and the files that are in none. */
final class Contents {
  private static final int MAX_SOURCE_FILES = 500;
  private static final int MAX_RESOURCES = 100;
  private static final int MAX_RESOURCE_BYTES = 1_000_000;
  private static final int MAX_BYTES_OF_ALL_RESOURCES = 5_000_000;
  private static final List<String> OTHERS_WORK =
      List.of("example", "sample", "demo", "starter", "template", "skeleton", "solution", "backup");
  private static final List<String> THE_GAME = List.of("tictac", "ttt", "nought");

  /** The folders round all the code, which are left out of a program's paths. */
  private final String wrapper;

  private final List<Upload> files;
  private final List<Node> own = new ArrayList<>();
  private final List<Node> courses = new ArrayList<>();
  private final List<String> copiesOfTheCourses = new ArrayList<>();
  private final List<List<Node>> programs = new ArrayList<>();

  Contents(HandIn handIn, List<Upload> supplied, Function<Language, Toolchain> toolchains) {
    files = handIn.files();
    boolean isProgram = handIn.kind() == HandIn.Kind.PROGRAM;
    wrapper = isProgram ? "" : Layout.wrapperOf(files);
    if (hasTooManyFiles()) {
      return;
    }
    readOwn();
    for (Upload file : supplied) {
      supply(file);
    }
    if (!isProgram) {
      List<Node> all = new ArrayList<>(own);
      all.addAll(courses);
      for (List<Node> program : new Links(all, toolchains).programs(true, courses)) {
        program.removeAll(courses);
        programs.add(program);
      }
    } else if (!copiesOfTheCourses.contains(files.get(0).path())) {
      if (files.get(0).isSource() && (own.size() > 1 || !own.get(0).isPlainPage())) {
        programs.add(own);
      }
    }
  }

  boolean hasTooManyFiles() {
    List<Upload> sources = new ArrayList<>(files);
    sources.removeIf(file -> !file.isSource());
    return sources.size() > MAX_SOURCE_FILES;
  }

  static Sentence tooManyFiles() {
    return Sentence.of("row.tooManyFiles", MAX_SOURCE_FILES);
  }

  /** The one that is likeliest to be the student's own game comes first. */
  List<List<Node>> programs(Predicate<Upload> isCommon) {
    List<List<Node>> ranked = new ArrayList<>(programs);
    ranked.sort(
        Comparator.<List<Node>>comparingInt(program -> isNamed(program, OTHERS_WORK) ? 1 : 0)
            .thenComparingInt(program -> isAllCommon(program, isCommon) ? 1 : 0)
            .thenComparingInt(program -> isDocumentation(program) ? 1 : 0)
            .thenComparingInt(program -> program.get(0).starts ? 0 : 1)
            .thenComparingInt(program -> program.get(0).language() == Language.HTML ? 0 : 1)
            .thenComparingInt(program -> isBuiltPage(program) ? 1 : 0)
            .thenComparingInt(program -> isNamed(program, THE_GAME) ? 0 : 1)
            .thenComparingInt(program -> -length(program)));
    return ranked;
  }

  /** Whether all is a built page and its source, and nothing can be another student's game. */
  boolean isOneWebProject() {
    boolean isBuilt = false;
    boolean isAllForTheWeb = true;
    for (List<Node> program : programs) {
      Language language = program.get(0).language();
      isBuilt |= isBuiltPage(program);
      isAllForTheWeb &= language == Language.HTML || language == Language.JAVASCRIPT;
    }
    return isBuilt && isAllForTheWeb;
  }

  private static boolean isBuiltPage(List<Node> program) {
    return program.get(0).file.path().equals(Paths.join(Clutter.BUILT_SITE, Clutter.FRONT_PAGE));
  }

  /** The course's files lie beside its first, and what is not code lies where it was. */
  Program programOf(List<Node> nodes) {
    List<SourceFile> made = new ArrayList<>();
    nodes.forEach(node -> made.add(node.file));
    List<SourceFile> beside = new ArrayList<>();
    for (Node node : own) {
      if (node.language() == null && node.problem == null && !nodes.contains(node)) {
        beside.add(node.file);
      }
    }
    for (Node node : courses) {
      SourceFile file = node.file;
      String path = Paths.folder(made.get(0).path()) + file.path();
      if (!holds(made, path) && !holds(beside, path)) {
        beside.add(new SourceFile(path, file.bytes(), file.text()));
      }
    }
    return new Program(Objects.requireNonNull(nodes.get(0).language()), made, beside);
  }

  /** A file's path in the hand-in. */
  String pathOf(Node node) {
    return wrapper + node.upload.path();
  }

  /** Every file that is in none of these programs. */
  List<PassedOver> allBut(List<List<Node>> marked) {
    List<String> used = new ArrayList<>();
    marked.forEach(program -> program.forEach(node -> used.add(pathOf(node))));
    List<PassedOver> passedOver = new ArrayList<>();
    for (Upload file : files) {
      if (file.obstacle() != null || !used.contains(file.path())) {
        passedOver.add(file.passOver(reasonToPassOver(file)));
      }
    }
    return passedOver;
  }

  private Sentence reasonToPassOver(Upload file) {
    if (copiesOfTheCourses.contains(file.path())) {
      return Sentence.of("skipped.courses");
    } else if (!file.isSource()) {
      return Sentence.of("skipped.notCode");
    }
    for (Node node : own) {
      if (pathOf(node).equals(file.path())) {
        return reasonToPassOver(node);
      }
    }
    return Sentence.of("skipped.unused");
  }

  private static Sentence reasonToPassOver(Node node) {
    if (node.problem != null) {
      return node.problem;
    } else if (node.isIgnorable) {
      return Sentence.of("skipped.testOrLibrary");
    }
    return Sentence.of(node.isPlainPage() ? "skipped.noScript" : "skipped.unused");
  }

  /** All the code, and within limits the other files, the smallest first. */
  private void readOwn() {
    List<Upload> resources = new ArrayList<>();
    for (Upload file : files) {
      if (file.obstacle() == null && file.path().startsWith(wrapper)) {
        Upload unwrapped = file.at(file.path().substring(wrapper.length()));
        if (file.isSource()) {
          own.add(Node.read(unwrapped));
        } else if (file.size() <= MAX_RESOURCE_BYTES && !isBuilt(file)) {
          resources.add(unwrapped);
        }
      }
    }
    resources.sort(Comparator.comparingInt(Upload::size));
    int bytes = 0;
    for (Upload file : resources.subList(0, Math.min(resources.size(), MAX_RESOURCES))) {
      bytes += file.size();
      if (bytes <= MAX_BYTES_OF_ALL_RESOURCES) {
        own.add(Node.read(file));
      }
    }
  }

  /** A student's copy gives way to the course's file, unless they have changed it. */
  private void supply(Upload file) {
    Node node = Node.read(file);
    boolean isChanged = false;
    for (Node mine : new ArrayList<>(own)) {
      if (mine.upload.name().equals(file.name()) && isSame(mine, node)) {
        own.remove(mine);
        copiesOfTheCourses.add(pathOf(mine));
      } else {
        isChanged |= mine.file.path().equals(node.file.path());
      }
    }
    if (!isChanged && node.problem == null) {
      courses.add(node);
    }
  }

  private static boolean isSame(Node one, Node other) {
    return one.language() == null
        ? Arrays.equals(one.file.bytes(), other.file.bytes())
        : one.problem == null && one.file.text().equals(other.file.text());
  }

  /** An old build must not stand in for the source. */
  private static boolean isBuilt(Upload file) {
    return Paths.isOneOf(Paths.extension(file.path()), "class pyc o obj exe out so dll gch pch");
  }

  private static boolean holds(List<SourceFile> files, String path) {
    for (SourceFile file : files) {
      if (file.path().equals(path)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNamed(List<Node> program, List<String> words) {
    String path = program.get(0).file.path().replace("-", "").replace("_", "").replace(" ", "");
    for (String word : words) {
      if (Text.lowerCase(path).contains(word)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDocumentation(List<Node> program) {
    return Paths.isOneOf(Paths.top(program.get(0).file.path()), "doc docs javadoc");
  }

  private static boolean isAllCommon(List<Node> program, Predicate<Upload> isCommon) {
    for (Node node : program) {
      if (node.language() != null && !isCommon.test(node.upload)) {
        return false;
      }
    }
    return true;
  }

  private static int length(List<Node> program) {
    int length = 0;
    for (Node node : program) {
      length += node.language() == null || node.isIgnorable ? 0 : node.file.text().length();
    }
    return length;
  }
}
