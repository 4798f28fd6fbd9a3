package tictactoe.app.saved;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Mark;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.Unreadable;

/**
 * The settings that do not belong to one game.
 *
 * @param language a language's tag, or {@code auto} for the browser's
 * @param opener who begins every game, or null if the players take turns to
 */
public record Preferences(String language, boolean analysis, boolean sound, @Nullable Mark opener) {
  private static final String TURNS = "turns";

  /** What a first visit has. */
  static Preferences first() {
    return new Preferences("auto", false, false, null);
  }

  /** Reads {@code v2 es false true turns}. Version 1 lacks the last two fields. */
  public static Preferences read(String text) {
    List<String> fields = Text.split(text, ' ');
    int version = Unreadable.version(fields.get(0), 2);
    Unreadable.unless(fields.size() == (version == 1 ? 3 : 5));
    Preferences older =
        first().withLanguage(fields.get(1)).withAnalysis(Unreadable.flag(fields.get(2)));
    return version == 1
        ? older
        : older.withSound(Unreadable.flag(fields.get(3))).withOpener(readOpener(fields.get(4)));
  }

  /** Reads an {@link #openerCode}. */
  public static @Nullable Mark readOpener(String code) {
    return code.equals(TURNS) ? null : Match.mark(code);
  }

  /** {@code X}, {@code O} or {@code turns}. */
  public String openerCode() {
    return opener == null ? TURNS : opener.name();
  }

  public String write() {
    return "v2 " + language + " " + analysis + " " + sound + " " + openerCode();
  }

  public Preferences withLanguage(String tag) {
    return new Preferences(tag, analysis, sound, opener);
  }

  public Preferences withAnalysis(boolean on) {
    return new Preferences(language, on, sound, opener);
  }

  public Preferences withSound(boolean on) {
    return new Preferences(language, analysis, on, opener);
  }

  public Preferences withOpener(@Nullable Mark mark) {
    return new Preferences(language, analysis, sound, mark);
  }
}
