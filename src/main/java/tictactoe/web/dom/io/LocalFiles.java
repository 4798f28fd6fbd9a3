package tictactoe.web.dom.io;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.File;
import tictactoe.web.dom.Element;

/** Files on the reader's own device. */
public final class LocalFiles {
  /** Hears a file's text. */
  @JSFunctor
  public interface Reader extends JSObject {
    void read(String text);
  }

  private LocalFiles() {}

  /** Offers text as a download. No browser says whether it was taken. */
  public static void save(String name, String text) {
    String address = "data:application/octet-stream," + encode(text);
    Element.create("a").with("download", name).with("href", address).click();
  }

  /**
   * Whether a frame around this page is sandboxed without {@code allow-downloads}, or belongs to
   * another origin, whose sandbox cannot be seen.
   */
  public static boolean savingMayBeBlocked() {
    for (Window page = Window.current(); page != page.getParent(); page = page.getParent()) {
      HTMLElement frame = frameAround(page);
      if (frame == null) {
        return true;
      }
      String sandbox = frame.getAttribute("sandbox");
      if (sandbox != null && !sandbox.contains("allow-downloads")) {
        return true;
      }
    }
    return false;
  }

  /** Null where the frame belongs to another origin, for which older browsers throw. */
  @JSBody(params = "page", script = "try { return page.frameElement; } catch (e) { return null; }")
  private static native @Nullable HTMLElement frameAround(Window page);

  @JSBody(params = "text", script = "return encodeURIComponent(text);")
  public static native String encode(String text);

  /** The first file of a file input or of a drop, or null. */
  @JSBody(
      params = "event",
      script = "return (event.dataTransfer || event.target).files[0] || null;")
  public static native @Nullable JSObject chosen(Event event);

  /** All the files of a file input or of a drop. */
  @JSBody(
      params = "event",
      script = "return Array.from((event.dataTransfer || event.target).files);")
  public static native JSArray<File> allChosen(Event event);

  /** Reads at most so many bytes, as UTF-8. A file that cannot be read is empty. */
  @JSBody(
      params = {"file", "bytes", "reader"},
      script = "file.slice(0, bytes).text().then(reader, function () { reader(''); });")
  public static native void read(JSObject file, int bytes, Reader reader);

  @JSBody(params = "event", script = "return event.clipboardData.getData('text');")
  public static native String pasted(Event event);
}
