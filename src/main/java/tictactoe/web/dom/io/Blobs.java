package tictactoe.web.dom.io;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** Files of any size, to and from the reader's device. */
public final class Blobs {
  private Blobs() {}

  /** TeaVM's own binding would wrap round at 2 GB. */
  @JSBody(params = "blob", script = "return blob.size;")
  public static native double sizeOf(Blob blob);

  /** Gives null if the file cannot be read. */
  @JSBody(
      params = "blob",
      script =
          """
          return blob.arrayBuffer().then(
            function (bytes) { return new Int8Array(bytes); }, function () { return null; });
          """)
  public static native JSPromise<@Nullable Int8Array> read(Blob blob);

  @JSBody(params = "text", script = "return new Blob([text]);")
  public static native Blob of(String text);

  /** Offers it as a download. No browser says whether it was taken. */
  @JSBody(
      params = {"name", "blob"},
      script =
          """
          var link = document.createElement('a');
          link.download = name;
          link.href = URL.createObjectURL(blob);
          link.click();
          setTimeout(function () { URL.revokeObjectURL(link.href); }, 60000);
          """)
  public static native void save(String name, Blob blob);
}
