package tictactoe.web.dom.io;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.file.File;

/** The DOM's {@code FileSystemEntry}: a dropped folder, or something in one. */
public abstract class FolderEntry implements JSObject {
  /** The folder that is this one of a drop's files, or null. Ask while the event lasts. */
  @JSBody(
      params = {"event", "index"},
      script =
          """
          var items = Array.from(event.dataTransfer && event.dataTransfer.items || []);
          var item = items.filter(function (each) { return each.kind === 'file'; })[index];
          var entry = item && item.webkitGetAsEntry();
          return entry && entry.isDirectory ? entry : null;
          """)
  public static native @Nullable FolderEntry dropped(Event event, int index);

  @JSProperty("isDirectory")
  public abstract boolean isFolder();

  /** From the top of the drop, with a slash in front. */
  @JSProperty
  public abstract String getFullPath();

  public abstract JSObject createReader();

  /** The next few of a folder's entries, or none once a reader has given them all. */
  @JSBody(params = "reader", script = "return new Promise(reader.readEntries.bind(reader));")
  public static native JSPromise<JSArray<FolderEntry>> next(JSObject reader);

  @JSBody(script = "return new Promise(this.file.bind(this));")
  public final native JSPromise<File> open();
}
