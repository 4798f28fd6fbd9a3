package tictactoe.submissions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Toolchain;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/** Says whose each file is. Each ends in a hand-in, or is passed over with a reason. */
public final class Roster {
  /** What a student may hand in, which then gets a row though it cannot be checked. */
  private static final String OTHER_WORK =
      "doc docx odt pages pdf rtf txt jar sb3 cs go kt php rb rs swift ts";

  private static final String PROJECTS_TEXTS = "readme license requirements cmakelists";

  private final Function<Language, Toolchain> toolchains;
  private final List<HandIn> handIns = new ArrayList<>();
  private final List<PassedOver> passedOver = new ArrayList<>();

  /** How many hand-ins have a source file of each name and size. */
  private final Map<String, Integer> copies = new HashMap<>();

  /** So that a folder is parsed once, however many of its files are named. */
  private final Map<String, Links.Node> parsed = new HashMap<>();

  public Roster(Function<Language, Toolchain> toolchains) {
    this.toolchains = toolchains;
  }

  public List<HandIn> handIns() {
    return handIns;
  }

  /** The files that are no one's. */
  public List<PassedOver> passedOver() {
    return passedOver;
  }

  /** Whether any of these files is code in a language that can be checked. */
  public static boolean holdsSource(List<Upload> files) {
    return Paths.holdsSource(files);
  }

  /** Throws {@link tictactoe.core.InputException} unless a program could be given this file. */
  public static void requireReadable(Upload file) {
    SourceReader.read(file);
  }

  /** Adds files that are all one student's, such as a repository's. */
  public void addStudent(String path, String name, List<Upload> files) {
    add(new HandIn(path, studentOf(name), "", HandIn.Kind.STUDENT, files));
  }

  /** Adds the program that a file starts, with those of its neighbours that it needs. */
  public void addProgram(String path, Upload main, List<Upload> neighbours) {
    Language language = SourceReader.languageOf(main.path());
    if (language == null || !main.isSource()) {
      add(program(path, List.of(main)));
      return;
    }
    String neighbourhood = language + " " + Paths.folder(path);
    Links.Node node = parsed.get(neighbourhood + main.path());
    if (node == null) {
      List<Upload> files = Clutter.setAside(neighbours);
      files.removeIf(file -> !canNeed(language, file) || file.path().equals(main.path()));
      files.add(0, main);
      List<Links.Node> nodes = Links.amongCode(files, toolchains).nodes();
      nodes.forEach(each -> parsed.put(neighbourhood + each.upload.path(), each));
      node = nodes.get(0);
    }
    add(program(path, uploadsOf(node.withAllItNeeds())));
  }

  /** Adds the files of an archive, which often has one folder round them all. */
  public void addArchive(String path, List<Upload> files) {
    Map<String, List<Upload>> folders = Paths.byFolder(files);
    String only = folders.size() == 1 ? folders.keySet().iterator().next() : "";
    List<Upload> inside = folders.get(only);
    List<Upload> loose = Paths.loose(files);
    loose.removeIf(file -> file.obstacle() != null && !mayBeWork(file));
    if (inside == null || !loose.isEmpty() || SiteName.parse(only) != null) {
      addClass(path, Paths.name(path), files);
    } else {
      addLoose(path, Paths.loose(files));
      addClass(Paths.join(path, only), only, inside);
    }
  }

  /** Adds the files of a class's folder, with a file, a folder or a zip for each student. */
  public void addClass(String path, String name, List<Upload> files) {
    int first = handIns.size();
    if (Layout.isOneProject(files)) {
      add(folder(path, name, files));
    } else {
      addGroup(path, files);
    }
    List<HandIn> added = new ArrayList<>();
    while (handIns.size() > first) {
      added.add(handIns.remove(handIns.size() - 1));
    }
    added.sort(Comparator.comparing(HandIn::path));
    handIns.addAll(added);
  }

  /** Whether a classmate seems to have the same file, as they do a course's example. */
  boolean isCommon(Upload file) {
    return copies.getOrDefault(fingerprint(file), 0) > 1;
  }

  private void addGroup(String path, List<Upload> files) {
    SiteDownload download = new SiteDownload(path);
    List<Upload> others = new ArrayList<>(files);
    others.removeIf(download::take);
    download.handIns().forEach(this::add);
    addLoose(path, Paths.loose(others));
    for (Map.Entry<String, List<Upload>> folder : Paths.byFolder(others).entrySet()) {
      String inner = Paths.join(path, folder.getKey());
      if (Layout.isGroup(folder.getValue(), toolchains)) {
        addGroup(inner, folder.getValue());
      } else {
        add(folder(inner, folder.getKey(), folder.getValue()));
      }
    }
  }

  /** Only what a parser names goes with a program here, since the rest may be the teacher's. */
  private void addLoose(String path, List<Upload> files) {
    Links links = Links.amongCode(files, toolchains);
    Set<String> used = new HashSet<>();
    for (List<Links.Node> program : links.programs(false, List.of())) {
      add(program(Paths.join(path, program.get(0).upload.path()), uploadsOf(program)));
      program.forEach(node -> used.add(node.upload.path()));
    }
    Set<String> ignorable = new HashSet<>();
    for (Links.Node node : links.nodes()) {
      if (node.isIgnorable) {
        ignorable.add(node.upload.path());
      }
    }
    List<Upload> rest = new ArrayList<>(files);
    rest.removeIf(file -> file.obstacle() == null && used.contains(file.path()));
    for (Upload file : rest) {
      Upload placed = file.at(Paths.join(path, file.path()));
      if (ignorable.contains(file.path())) {
        passedOver.add(placed.passOver(Sentence.of("skipped.testOrLibrary")));
      } else if (file.isSource() || mayBeWork(file)) {
        add(program(placed.path(), List.of(file)));
      } else {
        passedOver.add(placed.passOver(Sentence.of("skipped.notCode")));
      }
    }
  }

  private void add(HandIn handIn) {
    handIns.add(handIn);
    Set<String> own = new HashSet<>();
    for (Upload file : handIn.files()) {
      if (file.isSource() && own.add(fingerprint(file))) {
        copies.merge(fingerprint(file), 1, Integer::sum);
      }
    }
  }

  private static HandIn program(String path, List<Upload> files) {
    String student = Paths.withoutExtension(SourceReader.sourcePath(files.get(0).name()));
    return new HandIn(path, student, "", HandIn.Kind.PROGRAM, files);
  }

  private static HandIn folder(String path, String name, List<Upload> files) {
    return new HandIn(path, studentOf(name), "", HandIn.Kind.FOLDER, files);
  }

  private static String studentOf(String folder) {
    return Archives.isZip(folder) ? Paths.withoutExtension(folder) : folder;
  }

  private static boolean mayBeWork(Upload file) {
    String stem = Text.lowerCase(Paths.withoutExtension(file.name()));
    return (Archives.isArchive(file.path())
            || Paths.isOneOf(Paths.extension(file.path()), OTHER_WORK))
        && !Paths.isOneOf(stem, PROJECTS_TEXTS)
        && !file.name().startsWith(".");
  }

  private static boolean canNeed(Language language, Upload file) {
    Language other = SourceReader.languageOf(file.path());
    return switch (language) {
      case HTML -> other == null || other == Language.HTML || other == Language.JAVASCRIPT;
      case C, CPP -> other == Language.C || other == Language.CPP;
      default -> other == language;
    };
  }

  private static List<Upload> uploadsOf(List<Links.Node> nodes) {
    List<Upload> uploads = new ArrayList<>();
    nodes.forEach(node -> uploads.add(node.upload));
    return uploads;
  }

  private static String fingerprint(Upload file) {
    return file.size() + " " + file.name();
  }
}
