package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.SourceFile;
import tictactoe.internal.Text;

/**
 * Finds which files belong together, with no compiler: by their includes, and as a linker would.
 */
public final class Outlines {
  private static final String TEST_HEADERS =
      "gtest.h catch.hpp catch_test_macros.hpp doctest.h unity.h cunit.h criterion.h";
  private static final String TEST_LIBRARIES = "catch.hpp doctest.h unity.c unity.h";

  /**
   * One file.
   *
   * @param defines its functions, with a class's name for each method
   * @param declares the functions that it has prototypes of
   */
  private record Parsed(
      SourceFile file, List<String> words, Set<String> defines, Set<String> declares) {
    static Parsed of(SourceFile file) {
      Declarations program = new Declarations(new Code(file.text()));
      return new Parsed(
          file, program.code.words, namesOf(program.functions), namesOf(program.prototypes));
    }

    private static Set<String> namesOf(List<Declarations.Function> functions) {
      Set<String> names = new HashSet<>();
      for (Declarations.Function function : functions) {
        names.add(function.owner().isEmpty() ? function.name() : function.owner());
      }
      return names;
    }

    boolean starts() {
      return defines.contains("main") || defines.contains("_tmain");
    }
  }

  private Outlines() {}

  /** An outline for each file in C or C++. */
  public static List<Outline> of(List<SourceFile> all) {
    List<SourceFile> files = sourcesAmong(all);
    Map<String, Parsed> parsed = new LinkedHashMap<>();
    for (SourceFile file : files) {
      parsed.put(file.path(), Parsed.of(file));
    }
    List<Outline> outlines = new ArrayList<>();
    for (Parsed each : parsed.values()) {
      List<String> needs = needs(each, files, parsed);
      outlines.add(new Outline(each.file().path(), needs, each.starts(), isATest(each.file())));
    }
    return outlines;
  }

  static List<SourceFile> sourcesAmong(List<SourceFile> files) {
    List<SourceFile> sources = new ArrayList<>();
    for (SourceFile file : files) {
      Language language = Language.ofFile(file.path());
      if (language == Language.C || language == Language.CPP) {
        sources.add(file);
      }
    }
    return sources;
  }

  static boolean isHeader(SourceFile file) {
    return Includes.baseName(file.path()).endsWith(".h") || file.path().endsWith(".hpp");
  }

  /** What it includes, and the nearest file with no main that defines what it only names. */
  private static List<String> needs(Parsed user, List<SourceFile> files, Map<String, Parsed> all) {
    List<String> needs = new ArrayList<>();
    Set<String> defined = new HashSet<>(user.defines());
    for (SourceFile included : Includes.of(user.file(), files)) {
      needs.add(included.path());
      if (!isHeader(included)) {
        defined.addAll(Objects.requireNonNull(all.get(included.path())).defines());
      }
    }
    Map<String, Parsed> nearest = new LinkedHashMap<>();
    for (Parsed other : all.values()) {
      if (other.file().path().equals(user.file().path())
          || other.starts()
          || isHeader(other.file())
          || isATest(other.file())) {
        continue;
      }
      boolean implementsIt = isHeader(user.file()) && stemOf(user).equals(stemOf(other));
      for (String name : implementsIt ? Set.of("") : other.defines()) {
        Parsed rival = nearest.get(name);
        boolean isWanted = implementsIt || (!defined.contains(name) && isWanted(name, user));
        if (isWanted && (rival == null || distance(user, other) < distance(user, rival))) {
          nearest.put(name, other);
        }
      }
    }
    for (Parsed found : nearest.values()) {
      String path = found.file().path();
      if (!needs.contains(path)) {
        needs.add(path);
      }
    }
    return needs;
  }

  /** Only C may call a function that it has not declared. */
  private static boolean isWanted(String name, Parsed user) {
    boolean isC = Includes.baseName(user.file().path()).endsWith(".c");
    return user.declares().contains(name) || (isC && Words.hasRun(user.words(), name + " ("));
  }

  private static int distance(Parsed from, Parsed to) {
    return Includes.distance(from.file(), to.file());
  }

  private static String stemOf(Parsed parsed) {
    String name = Includes.baseName(parsed.file().path());
    return name.substring(0, name.lastIndexOf('.'));
  }

  private static boolean isATest(SourceFile file) {
    for (String line : Text.split(file.text(), '\n')) {
      if (Words.isOneOf(Includes.baseName(Includes.headerIn(line)), TEST_HEADERS)) {
        return true;
      }
    }
    return Words.isOneOf(Includes.baseName(file.path()), TEST_LIBRARIES);
  }
}
