package tictactoe.submissions;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Toolchain;
import tictactoe.internal.Text;

/** Tells the folders of one project from the folders of several students. */
final class Layout {
  private static final String PARTS_OF_A_PROJECT =
      "src source include lib libs js css scripts styles assets static public images img doc docs"
          + " test tests dist";

  private Layout() {}

  /** Whether it has a project's folders, and code in no other. */
  static boolean isOneProject(List<Upload> files) {
    boolean hasLooseSource = Paths.holdsSource(Paths.loose(files));
    boolean hasPart = false;
    for (Map.Entry<String, List<Upload>> folder : Paths.byFolder(files).entrySet()) {
      if (isPartOfAProject(folder.getKey()) || (hasLooseSource && isPackage(folder.getValue()))) {
        hasPart = true;
      } else if (Paths.holdsSource(folder.getValue())) {
        return false;
      }
    }
    return hasPart && !hasSiteNames(files);
  }

  /** Whether a course site named its files, or its code is all in folders that stand apart. */
  static boolean isGroup(List<Upload> files, Function<Language, Toolchain> toolchains) {
    if (hasSiteNames(files)) {
      return true;
    }
    Map<String, List<Upload>> folders = Paths.byFolder(files);
    folders.values().removeIf(inside -> !Paths.holdsSource(inside));
    for (String name : folders.keySet()) {
      if (isPartOfAProject(name)) {
        return false;
      }
    }
    if (folders.isEmpty() || Paths.holdsSource(Paths.loose(files))) {
      return false;
    } else if (folders.size() == 1) {
      return isGroup(folders.values().iterator().next(), toolchains);
    }
    Set<String> apart = new HashSet<>(folders.keySet());
    for (Links.Node node : Links.amongCode(files, toolchains).nodes()) {
      for (Links.Node needed : node.needs) {
        List<String> ends = List.of(Paths.top(node.file.path()), Paths.top(needed.file.path()));
        if (!ends.get(0).equals(ends.get(1))) {
          apart.removeAll(ends);
        }
      }
    }
    return apart.size() > 1;
  }

  /** The folders round all the code, such as {@code game.zip/game/}, with a slash after them. */
  static String wrapperOf(List<Upload> files) {
    Map<String, List<Upload>> folders = Paths.byFolder(files);
    folders.values().removeIf(inside -> !Paths.holdsSource(inside));
    if (folders.size() != 1 || Paths.holdsSource(Paths.loose(files))) {
      return "";
    }
    Map.Entry<String, List<Upload>> only = folders.entrySet().iterator().next();
    boolean isImportedByName = isPartOfAProject(only.getKey()) || isPackage(only.getValue());
    return isImportedByName ? "" : only.getKey() + "/" + wrapperOf(only.getValue());
  }

  private static boolean hasSiteNames(List<Upload> files) {
    for (Upload file : files) {
      String top = Paths.top(file.path());
      // A camera's name for a picture can look like Canvas's.
      if (SiteName.parse(top) != null && (file.isSource() || !top.equals(file.path()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPartOfAProject(String folder) {
    return Paths.isOneOf(Text.lowerCase(folder), PARTS_OF_A_PROJECT);
  }

  private static boolean isPackage(List<Upload> files) {
    for (Upload file : files) {
      if (file.path().equals("__init__.py")) {
        return true;
      }
    }
    return false;
  }
}
