package tictactoe.submissions;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.internal.Sentence;

/** Gathers the files that a course site has named, by student. */
final class SiteDownload {
  private record Student(SiteName name, String path, List<Upload> files) {}

  private final String folder;
  private final Map<String, Student> students = new LinkedHashMap<>();

  SiteDownload(String folder) {
    this.folder = folder;
  }

  /** Returns whether the file is one of the site's. */
  boolean take(Upload file) {
    String top = Paths.top(file.path());
    SiteName name = SiteName.parse(top);
    if (name == null) {
      return false;
    }
    String path = Paths.join(folder, name.fileName().isEmpty() ? top : name.prefix());
    String inside = name.fileName() + file.path().substring(top.length());
    Upload own = file.at(inside.startsWith("/") ? inside.substring(1) : inside);
    students
        .computeIfAbsent(name.prefix(), prefix -> new Student(name, path, new ArrayList<>()))
        .files()
        .add(name.isTyped() ? Upload.passedOver(own.path(), Sentence.of("skipped.typed")) : own);
    return true;
  }

  List<HandIn> handIns() {
    List<HandIn> handIns = new ArrayList<>();
    for (Student student : students.values()) {
      SiteName name = student.name();
      List<Upload> files = name.isNumbered() ? withoutNumbers(student.files()) : student.files();
      handIns.add(
          new HandIn(
              student.path(),
              name.student(),
              name.id(),
              HandIn.Kind.STUDENT,
              Clutter.setAside(files)));
    }
    return handIns;
  }

  /**
   * A file keeps its number if the plain name is taken, or if the code names it with the number.
   */
  private static List<Upload> withoutNumbers(List<Upload> files) {
    Set<String> taken = new HashSet<>();
    files.forEach(file -> taken.add(file.path()));
    List<Upload> renamed = new ArrayList<>();
    for (Upload file : files) {
      String plain = SiteName.withoutNumber(file.path());
      boolean renames = !taken.contains(plain) && !isNamedIn(files, file) && taken.add(plain);
      renamed.add(renames ? file.at(plain) : file);
    }
    return renamed;
  }

  private static boolean isNamedIn(List<Upload> files, Upload named) {
    for (Upload file : files) {
      boolean isOtherCode = file.isSource() && !file.path().equals(named.path());
      if (isOtherCode && Links.Node.read(file).file.text().contains(named.path())) {
        return true;
      }
    }
    return false;
  }
}
