package tictactoe.submissions;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** What tools leave among a learner's files. */
public final class Clutter {
  static final String BUILT_SITE = "dist";
  static final String FRONT_PAGE = "index.html";

  /** Python puts this file in a virtual environment, whatever the folder is called. */
  private static final String ENVIRONMENT_FILE = "pyvenv.cfg";

  private static final String GENERATED =
      "node_modules __MACOSX __pycache__ venv target build dist out CMakeFiles";

  private Clutter() {}

  /**
   * Why a folder of this name is passed over, or null.
   *
   * @param holds whether it has a file of some name
   */
  public static @Nullable Sentence ofFolder(String name, Predicate<String> holds) {
    if (name.equals(BUILT_SITE) && holds.test(FRONT_PAGE)) {
      return null; // It is the page that a person opens.
    } else if (holds.test(ENVIRONMENT_FILE)) {
      return Sentence.of("skipped.environment");
    } else if (name.startsWith(".")) {
      return Sentence.of("skipped.hidden");
    }
    return Paths.isOneOf(name, GENERATED) ? Sentence.of("skipped.generated") : null;
  }

  /** The same files, with one entry that is passed over in place of each tool's folder. */
  static List<Upload> setAside(List<Upload> files) {
    Set<String> paths = new HashSet<>();
    files.forEach(file -> paths.add(file.path()));
    List<Upload> kept = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Upload file : files) {
      Upload folder = toolsFolderAbove(file, paths);
      if (folder == null) {
        kept.add(seen.add(file.path()) ? judged(file) : passOver(file, "skipped.twice"));
      } else if (seen.add(folder.path())) {
        kept.add(folder);
      }
    }
    return kept;
  }

  private static @Nullable Upload toolsFolderAbove(Upload file, Set<String> paths) {
    List<String> parts = Text.split(file.path(), '/');
    String folder = "";
    for (String name : parts.subList(0, parts.size() - 1)) {
      folder = Paths.join(folder, name);
      String prefix = folder + "/";
      Sentence reason = ofFolder(name, inner -> paths.contains(prefix + inner));
      if (reason != null) {
        return Upload.passedOver(folder, reason);
      }
    }
    return null;
  }

  private static Upload judged(Upload file) {
    if (file.name().startsWith(".")) {
      return passOver(file, "skipped.hidden");
    }
    return file.name().endsWith("-info.java") ? passOver(file, "skipped.generated") : file;
  }

  private static Upload passOver(Upload file, String key) {
    return file.obstacle() == null ? Upload.passedOver(file.path(), Sentence.of(key)) : file;
  }
}
