package tictactoe.web.element.check.files;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.file.File;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.submissions.Archives;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.io.FolderEntry;
import tictactoe.web.dom.io.LocalFiles;
import tictactoe.web.element.check.sandbox.Job;

/** What one drop or one choice of files has brought. */
public final class Picked {
  private final List<PickedFile> files = new ArrayList<>();
  private final JSArray<FolderEntry> folders = new JSArray<>();

  /** Takes a drop, or the change of a file input, while that event lasts. */
  public Picked(Event event) {
    JSArray<File> all = LocalFiles.allChosen(event);
    for (int i = 0; i < all.getLength(); i++) {
      FolderEntry folder = FolderEntry.dropped(event, i);
      if (folder != null) {
        folders.push(folder);
      } else {
        File file = all.get(i);
        String inFolder = Js.text(Js.get(file, "webkitRelativePath"));
        files.add(new PickedFile(inFolder.contains("/") ? inFolder : file.getName(), file));
      }
    }
  }

  public boolean isEmpty() {
    return files.isEmpty() && folders.getLength() == 0;
  }

  /** The first file that is in no folder, or null. */
  public @Nullable PickedFile firstFile() {
    return files.isEmpty() || files.get(0).path().contains("/") ? null : files.get(0);
  }

  public boolean isOneFile() {
    return firstFile() != null && files.size() == 1 && folders.getLength() == 0;
  }

  /**
   * Every file, with those in the folders, in the order of their paths.
   *
   * @throws InputException if there are too many, or a folder cannot be read
   */
  public List<PickedFile> list(Job job) {
    job.report(Sentence.of("check.listing"), null);
    List<PickedFile> all = new ArrayList<>(files);
    for (int i = 0; i < folders.getLength(); i++) {
      add(folders.get(i), all, job);
    }
    all.sort((a, b) -> a.path().compareTo(b.path()));
    return all;
  }

  private static void add(FolderEntry entry, List<PickedFile> all, Job job) {
    requireFewEnough(all);
    String path = entry.getFullPath().substring(1);
    List<FolderEntry> inside = new ArrayList<>();
    try {
      if (entry.isFolder()) {
        readFolder(entry, inside, job);
      } else {
        all.add(new PickedFile(path, job.await(entry.open())));
      }
    } catch (RuntimeException refused) {
      throw InputException.badOption("check.unreadable", path);
    }
    for (FolderEntry child : inside) {
      add(child, all, job);
    }
  }

  private static void readFolder(FolderEntry folder, List<FolderEntry> inside, Job job) {
    JSObject reader = folder.createReader();
    JSArray<FolderEntry> some;
    do {
      some = job.await(FolderEntry.next(reader));
      for (int i = 0; i < some.getLength(); i++) {
        inside.add(some.get(i));
      }
    } while (some.getLength() > 0);
  }

  private static void requireFewEnough(List<PickedFile> all) {
    if (all.size() > Archives.MAX_FILES) {
      throw InputException.tooLarge("classroom.tooMany", Archives.MAX_FILES);
    }
  }
}
