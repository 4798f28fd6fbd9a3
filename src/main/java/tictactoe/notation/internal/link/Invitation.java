package tictactoe.notation.internal.link;

import java.util.List;
import tictactoe.core.Rules;
import tictactoe.internal.Text;

/**
 * A link to games between two devices: {@code v2-friend-3x3k3-SECRET-HOST}. It is version 2 of a
 * link, so that a stored page which knows only {@link GameLink} asks to be reloaded.
 *
 * @param secret the key with which the games are encrypted
 * @param host the public key of the player who invites
 */
public record Invitation(Rules rules, String secret, String host) {
  private static final String START = "v2-friend-";
  private static final int KEY_DIGITS = 64;

  /** Whether a link is meant as an invitation, even if it is damaged. */
  public static boolean isOne(String link) {
    return Text.tidy(link).startsWith(START);
  }

  /**
   * The invitation that the text holds.
   *
   * @throws Unreadable unless it is a whole one
   */
  public static Invitation read(String link) {
    List<String> fields = GameLink.fields(link);
    Unreadable.unless(isOne(link) && fields.size() == 5);
    return new Invitation(GameLink.rules(fields.get(2)), key(fields.get(3)), key(fields.get(4)));
  }

  /** 32 bytes in hexadecimal, which the text must be. */
  public static String key(String text) {
    Unreadable.unless(text.length() == KEY_DIGITS);
    for (int i = 0; i < KEY_DIGITS; i++) {
      Unreadable.unless("0123456789abcdef".indexOf(text.charAt(i)) >= 0);
    }
    return text;
  }

  public String write() {
    return START + rules + "-" + secret + "-" + host;
  }
}
