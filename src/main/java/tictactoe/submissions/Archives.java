package tictactoe.submissions;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** Opens zips, and the zips in them, within limits. Nothing is unpacked until it is read. */
public final class Archives {
  public static final int MAX_MEGABYTES = 500;
  public static final int MAX_UNPACKED_MEGABYTES = 2_000;
  public static final int MAX_FILES = 100_000;
  public static final int MAX_DEPTH = 4;
  private static final int MEGABYTE = 1_000_000;

  /** The library that reads a zip. */
  public interface Unzip {
    /**
     * Its files, under the names that it gives them. None yields more bytes than its size.
     *
     * @throws InputException if it is damaged, or locked by a password
     */
    List<Upload> list(Upload zip);
  }

  /** What one archive holds, with those inside it. */
  private static final class Totals {
    int files;
    double bytes;
  }

  private final Unzip unzip;

  public Archives(Unzip unzip) {
    this.unzip = unzip;
  }

  public static boolean isZip(String path) {
    return Paths.extension(path).equals("zip");
  }

  /** Whether it is a zip, or an archive of a kind that is not opened. */
  static boolean isArchive(String path) {
    return Paths.isOneOf(Paths.extension(path), "zip rar 7z tar gz tgz");
  }

  /**
   * The files of an archive that the user chose, with their paths from its top.
   *
   * @throws InputException if it is past a limit, damaged, or has a path that leaves its folder
   */
  public List<Upload> open(Upload zip) {
    try {
      return unpack(entriesOf(zip, new Totals(), 1), 2);
    } catch (InputException refused) {
      throw new InputException(refused.code(), "row.file", zip.name(), refused.sentence());
    }
  }

  /**
   * These files, with each zip as a folder and tools' leavings set aside. A zip that is refused
   * stays, with the reason, so that one student's stops no one else's.
   */
  public List<Upload> unpack(List<Upload> files) {
    return unpack(files, 1);
  }

  private List<Upload> unpack(List<Upload> files, int depth) {
    List<Upload> unpacked = new ArrayList<>();
    for (Upload file : Clutter.setAside(files)) {
      try {
        unpacked.addAll(expand(file, new Totals(), depth));
      } catch (InputException refused) {
        unpacked.add(Upload.passedOver(file.path(), refused.sentence()));
      }
    }
    return unpacked;
  }

  private List<Upload> expand(Upload file, Totals totals, int depth) {
    if (file.obstacle() != null || !isArchive(file.path())) {
      return List.of(file);
    } else if (!isZip(file.path())) {
      return List.of(Upload.passedOver(file.path(), Sentence.of("skipped.otherArchive")));
    }
    List<Upload> expanded = new ArrayList<>();
    for (Upload entry : Clutter.setAside(entriesOf(file, totals, depth))) {
      expanded.addAll(expand(entry.at(file.path() + "/" + entry.path()), totals, depth + 1));
    }
    return expanded;
  }

  private List<Upload> entriesOf(Upload zip, Totals totals, int depth) {
    if (depth > MAX_DEPTH) {
      throw InputException.tooLarge("archive.tooDeep", MAX_DEPTH);
    } else if (zip.size() > MAX_MEGABYTES * MEGABYTE) {
      throw InputException.tooLarge("archive.tooLarge", MAX_MEGABYTES);
    }
    List<Upload> entries = new ArrayList<>();
    for (Upload entry : unzip.list(zip)) {
      String path = entry.path().replace('\\', '/');
      String inside = pathInside(path);
      if (!path.endsWith("/") && !inside.isEmpty()) {
        entries.add(entry.at(inside));
        totals.files++;
        totals.bytes += entry.size();
      }
    }
    if (totals.files > MAX_FILES) {
      throw InputException.tooLarge("archive.tooMany", MAX_FILES);
    } else if (totals.bytes / MEGABYTE > MAX_UNPACKED_MEGABYTES) {
      throw InputException.tooLarge("archive.unpacksTooLarge", MAX_UNPACKED_MEGABYTES);
    } else if (entries.isEmpty()) {
      throw InputException.badOption("archive.empty");
    }
    return entries;
  }

  private static String pathInside(String path) {
    List<String> parts = Text.split(path, '/');
    boolean isAbsolute = (path.startsWith("/") && path.length() > 1) || path.startsWith(":/", 1);
    if (isAbsolute || parts.contains("..") || path.contains("\0")) {
      throw InputException.badOption("archive.leaves", Text.excerpt(path));
    }
    parts.removeIf(part -> part.isEmpty() || part.equals("."));
    return String.join("/", parts);
  }
}
