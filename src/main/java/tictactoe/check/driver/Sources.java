package tictactoe.check.driver;

import java.util.Base64;
import java.util.List;

/** Files as the drivers of JavaScript, pages and Python take them when they start. */
public final class Sources {
  /** The request for an outline of each file in the driver's language. */
  public static final String OUTLINE = "{\"outline\":true}";

  private static final int TIME_TO_OUTLINE_MS = 30_000;

  private Sources() {}

  /** A program, as JSON. */
  public static String of(Program program) {
    Language language = program.language();
    return Json.write(
        Value.object("language", Value.of(language.code()))
            .with("files", Value.listOf(program.files(), file -> toJson(file, language)))
            .with("supplied", Value.listOf(program.supplied(), file -> toJson(file, language))));
  }

  /** Files that are only to be outlined, as JSON. */
  public static String of(Language language, List<SourceFile> files) {
    return of(new Program(language, files, List.of()));
  }

  /** Asks a driver that was started with the files. If it is stopped, there are no outlines. */
  public static List<Outline> outlines(Channel channel) {
    return outlines(channel.exchange(List.of(OUTLINE), TIME_TO_OUTLINE_MS).get(0));
  }

  /** Reads the reply to {@link #OUTLINE}. */
  public static List<Outline> outlines(String reply) {
    return Json.read(reply).get("outlines").asListOf(Outline::from);
  }

  /** Python decodes its source by rules of its own, so it gets the bytes. */
  private static Value toJson(SourceFile file, Language language) {
    Value named = Value.object("path", Value.of(file.path()));
    return language == Language.PYTHON
        ? named.with("bytes", Value.of(Base64.getEncoder().encodeToString(file.bytes())))
        : named.with("text", Value.of(file.text()));
  }
}
