package tictactoe.web.element.check.classroom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.submissions.Archives;
import tictactoe.submissions.Roster;
import tictactoe.submissions.Upload;
import tictactoe.web.dom.io.Blobs;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.element.check.files.PickedFile;
import tictactoe.web.element.check.sandbox.Job;
import tictactoe.web.element.check.sandbox.Toolchains;

/** Says whose the files are that the reader has dropped or chosen. */
public final class Uploads {
  private Uploads() {}

  /**
   * Blocks. The roster's files can be read only within this job.
   *
   * @throws InputException if they are past a limit, or hold no program
   */
  public static Roster read(
      List<PickedFile> picked, Job job, Toolchains toolchains, ScriptFolder folder) {
    if (picked.size() > Archives.MAX_FILES) {
      throw InputException.tooLarge("classroom.tooMany", Archives.MAX_FILES);
    }
    job.report(Sentence.of("classroom.reading"), null);
    List<Upload> files = new ArrayList<>();
    for (PickedFile file : picked) {
      int size = (int) Math.min(Blobs.sizeOf(file.blob()), Integer.MAX_VALUE);
      files.add(Upload.of(file.path(), size, () -> bytesOf(file.blob(), job)));
    }
    ZipScript script = new ZipScript(folder);
    Archives archives = new Archives(zip -> script.list(zip, job));
    boolean isOneZip = files.size() == 1 && Archives.isZip(files.get(0).path());
    String path = isOneZip ? files.get(0).path() : "";
    List<Upload> unpacked = isOneZip ? archives.open(files.get(0)) : archives.unpack(files);
    Roster roster = new Roster(language -> toolchains.of(language, job));
    roster.addArchive(path, unpacked);
    if (!Roster.holdsSource(unpacked) || roster.handIns().isEmpty()) {
      throw InputException.badOption("row.noSource");
    }
    return roster;
  }

  private static byte[] bytesOf(Blob blob, Job job) {
    Int8Array bytes = job.await(Blobs.read(blob));
    if (bytes == null) {
      throw InputException.badOption("unread.failed", "NotReadableError");
    }
    return bytes.copyToJavaArray();
  }
}
