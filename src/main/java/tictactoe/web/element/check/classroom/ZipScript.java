package tictactoe.web.element.check.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;
import tictactoe.core.InputException;
import tictactoe.submissions.Upload;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.dom.io.ScriptLoader;
import tictactoe.web.dom.io.Zips;
import tictactoe.web.element.check.sandbox.Job;

/** The zip library, which is loaded when it is first needed. */
final class ZipScript {
  private final ScriptLoader loader;

  ZipScript(ScriptFolder folder) {
    loader = new ScriptLoader(folder, "tic-tac-toe-zip.js");
  }

  /** Gives null if it cannot be loaded. */
  void load(Consumer<@Nullable Zips> then) {
    loader.load(script -> then.accept(Zips.of(script)), () -> then.accept(null));
  }

  /** The files of a zip, as {@link tictactoe.submissions.Archives.Unzip} asks for them. */
  List<Upload> list(Upload zip, Job job) {
    Zips zips =
        job.await(new JSPromise<@Nullable Zips>((resolve, reject) -> load(resolve::accept)));
    if (zips == null) {
      throw InputException.badOption("classroom.noZip");
    }
    Int8Array bytes = Int8Array.fromJavaArray(zip.content().read());
    JSArray<Zips.Entry> entries = undamaged(zips.list(bytes));
    List<Upload> files = new ArrayList<>();
    for (int i = 0; i < entries.getLength(); i++) {
      int place = i;
      int size = (int) Math.min(entries.get(i).getSize(), Integer.MAX_VALUE);
      files.add(
          Upload.of(
              entries.get(i).getName(),
              size,
              () -> undamaged(zips.read(bytes, place)).copyToJavaArray()));
    }
    return files;
  }

  private static <T extends JSObject> T undamaged(@Nullable T content) {
    if (content == null) {
      throw InputException.badOption("archive.damaged");
    }
    return content;
  }
}
