package tictactoe.web.dom.io;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;
import tictactoe.web.dom.Element;

/** What {@code tic-tac-toe-zip.js} offers. */
public abstract class Zips implements JSObject {
  /** One file or folder in a zip. */
  public interface Entry extends JSObject {
    @JSProperty
    String getName();

    @JSProperty
    double getSize();
  }

  /** Null if what ran was not that script. */
  @JSBody(params = "script", script = "return script.zips || null;")
  public static native @Nullable Zips of(Element script);

  /** Null if the zip is damaged. */
  public abstract @Nullable JSArray<Entry> list(Int8Array zip);

  /** The entry that has this place in the list, or null if it is damaged. */
  public abstract @Nullable Int8Array read(Int8Array zip, int place);

  public abstract Blob pack(JSArray<JSString> names, JSArray<JSString> texts);
}
