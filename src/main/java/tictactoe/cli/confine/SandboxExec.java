package tictactoe.cli.confine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The sandbox of macOS. Paths go in as parameters, so that none needs quoting. */
final class SandboxExec implements Confinement {
  private static final String PROFILE =
      """
      (version 1)
      (deny default)
      (allow process-exec process-fork sysctl-read file-read-metadata file-map-executable)
      (allow signal process-info* (target same-sandbox))
      (allow mach-lookup
        (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
      (allow file-read*
        (literal "/" "/dev/random" "/dev/urandom" "/dev/zero" "/private/etc/localtime")
        (subpath "/bin" "/usr" "/opt/homebrew" "/System/Library" "/System/Cryptexes"
          "/System/Volumes/Preboot/Cryptexes" "/Applications/Xcode.app" "/Library/Apple"
          "/Library/Developer" "/Library/Frameworks" "/Library/Java" "/private/etc/ssl/openssl.cnf"
          "/private/var/db/dyld" "/private/var/db/timezone" "/private/var/select"))
      (allow file-read* file-write-data (literal "/dev/null"))
      (allow file-read* file-write* (subpath (param "OWN")))
      """;

  @Override
  public String name() {
    return "sandbox-exec";
  }

  @Override
  public List<String> confined(List<String> command, Access access) {
    List<String> words = new ArrayList<>(List.of("/usr/bin/sandbox-exec"));
    words.addAll(List.of("-D", "OWN=" + real(access.ownFolder())));
    StringBuilder profile = new StringBuilder(PROFILE);
    for (int i = 0; i < access.readable().size(); i++) {
      words.addAll(List.of("-D", "READABLE_" + i + "=" + real(access.readable().get(i))));
      profile.append("(allow file-read* (subpath (param \"READABLE_" + i + "\")))\n");
    }
    words.addAll(List.of("-p", profile.toString()));
    words.addAll(command);
    return words;
  }

  /** The sandbox matches a path after following its links. */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path;
    }
  }
}
