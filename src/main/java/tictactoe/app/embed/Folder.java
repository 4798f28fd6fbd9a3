package tictactoe.app.embed;

import java.util.List;
import tictactoe.internal.Text;

/** The address of the site's folder, which the code on the Embed page must name. */
public final class Folder {
  private Folder() {}

  /** Whether an address works on this computer only: it is a file's, or the loopback's. */
  public static boolean isLocal(String address) {
    List<String> parts = Text.split(Text.lowerCase(address), '/');
    String host = parts.size() > 2 ? parts.get(2) : "";
    String name = Text.split(host, ':').get(0);
    boolean numeric = Text.wholeNumber(name.substring(name.lastIndexOf('.') + 1)) >= 0;
    return parts.get(0).equals("file:")
        || ("." + name).endsWith(".localhost")
        || (numeric && (name.startsWith("127.") || name.equals("0.0.0.0")))
        || host.startsWith("[::1]");
  }

  /** The folder that an author means by {@code example.org/ttt} or {@code /ttt/index.html}. */
  public static String meantBy(String typed) {
    String address = typed.trim();
    if (address.endsWith(".html") || address.endsWith(".js")) {
      address = address.substring(0, address.lastIndexOf('/') + 1);
    }
    String slash = address.isEmpty() || address.endsWith("/") ? "" : "/";
    return (isHost(Text.split(address, '/').get(0)) ? "https://" : "") + address + slash;
  }

  /** A host's name ends in a dot and letters, or is four numbers. {@code ttt-1.0.0} is neither. */
  private static boolean isHost(String name) {
    List<String> labels = Text.split(Text.split(Text.lowerCase(name), ':').get(0), '.');
    String last = labels.get(labels.size() - 1);
    boolean endsInLetters = labels.size() > 1 && !labels.get(0).isEmpty() && last.length() > 1;
    for (int i = 0; i < last.length(); i++) {
      endsInLetters &= last.charAt(i) >= 'a';
    }
    return endsInLetters || (labels.size() == 4 && isNumbers(labels));
  }

  private static boolean isNumbers(List<String> labels) {
    for (String label : labels) {
      if (Text.wholeNumber(label) < 0) {
        return false;
      }
    }
    return true;
  }
}
