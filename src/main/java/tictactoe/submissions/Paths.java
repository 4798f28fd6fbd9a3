package tictactoe.submissions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tictactoe.internal.Text;

/** Paths with forward slashes, since a page has no {@code java.nio.file}. */
final class Paths {
  private Paths() {}

  static String join(String folder, String path) {
    return folder.isEmpty() || folder.endsWith("/") ? folder + path : folder + "/" + path;
  }

  /** The last part. */
  static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** All but the last part, with a slash after it unless it is empty. */
  static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** The first part. */
  static String top(String path) {
    return path.contains("/") ? path.substring(0, path.indexOf('/')) : path;
  }

  /** What follows the name's last dot, in lower case, or nothing. */
  static String extension(String path) {
    String name = name(path);
    return name.contains(".") ? Text.lowerCase(name.substring(name.lastIndexOf('.') + 1)) : "";
  }

  static String withoutExtension(String path) {
    return name(path).contains(".") ? path.substring(0, path.lastIndexOf('.')) : path;
  }

  /** Whether a word is among these, which spaces part. */
  static boolean isOneOf(String word, String words) {
    return Text.split(words, ' ').contains(word);
  }

  /** The files in each folder, by the folder's name, with their paths from that folder. */
  static Map<String, List<Upload>> byFolder(List<Upload> files) {
    Map<String, List<Upload>> folders = new TreeMap<>();
    for (Upload file : files) {
      int slash = file.path().indexOf('/');
      if (slash >= 0) {
        folders
            .computeIfAbsent(top(file.path()), name -> new ArrayList<>())
            .add(file.at(file.path().substring(slash + 1)));
      }
    }
    return folders;
  }

  /** The files that are in no folder. */
  static List<Upload> loose(List<Upload> files) {
    List<Upload> loose = new ArrayList<>(files);
    loose.removeIf(file -> file.path().contains("/"));
    return loose;
  }

  static boolean holdsSource(List<Upload> files) {
    for (Upload file : files) {
      if (file.isSource()) {
        return true;
      }
    }
    return false;
  }
}
