package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.HashSet;
import tictactoe.check.driver.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tictactoe.check.driver.Outline;
import java.util.Set;
import tictactoe.check.driver.SourceFile;
import tictactoe.internal.Text;
/** Finds which files belong together, with no compiler: by their includes, and as a linker would. */
public final class Outlines {
  private static final String TEST_HEADERS =
      "gtest.h catch.hpp catch_test_macros.hpp doctest.h unity.h cunit.h criterion.h";
  private static final String TEST_LIBRARIES = "catch.hpp doctest.h unity.c unity.h";

  /** One file, with the functions that it defines, and a class's name for each method. */
  private record Parsed(SourceFile file, List<String> words, Set<String> defines, boolean starts) {
    static Parsed of(SourceFile file) {
      Code code = new Code(file.text());
      Set<String> defines = new HashSet<>();
      for (Declarations.Function function : new Declarations(code).functions) {
        defines.add(function.owner().isEmpty() ? function.name() : function.owner());
      }
      boolean starts = defines.contains("main") || defines.contains("_tmain");
      return new Parsed(file, code.words, defines, starts);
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
    Set<String> named = new HashSet<>(user.words());
    Set<String> defined = new HashSet<>(user.defines());
    for (SourceFile included : Includes.of(user.file(), files)) {
      needs.add(included.path());
      if (!isHeader(included)) {
        defined.addAll(Objects.requireNonNull(all.get(included.path())).defines());
      }
    }
    Map<String, Parsed> nearest = new LinkedHashMap<>();
    for (Parsed other : all.values()) {
      if (other.starts() || isHeader(other.file()) || isATest(other.file())) {
        continue;
      }
      boolean implementsIt = isHeader(user.file()) && stemOf(user).equals(stemOf(other));
      for (String name : implementsIt ? Set.of("") : other.defines()) {
        Parsed rival = nearest.get(name);
        boolean isWanted = implementsIt || (named.contains(name) && !defined.contains(name));
        if (isWanted && (rival == null || distance(user, other) < distance(user, rival))) {
          nearest.put(name, other);
        }
      }
    }
    for (Map.Entry<String, Parsed> found : nearest.entrySet()) {
      String path = found.getValue().file().path();
      if (!needs.contains(path) && isCalled(found.getKey(), user, found.getValue())) {
        needs.add(path);
      }
    }
    return needs;
  }

  /** A variable may have a function's name. A class is known by its header. */
  private static boolean isCalled(String name, Parsed user, Parsed other) {
    return name.isEmpty()
        || Words.hasRun(user.words(), name + " (")
        || (Words.hasRun(other.words(), name + " ::")
            && (Words.hasRun(user.words(), "class " + name)
                || Words.hasRun(user.words(), "struct " + name)));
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
