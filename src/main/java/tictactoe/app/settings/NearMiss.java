package tictactoe.app.settings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.InputException;
import tictactoe.internal.Text;

/** Finds the setting that a misspelt name was meant to be: {@code oponent} for {@code opponent}. */
public final class NearMiss {
  /** A name this long may have two slips in it, or a slip and a capital. */
  private static final int LONG_NAME = 7;

  private NearMiss() {}

  /** Refuses a name that is not one of the settings, but looks like a slip for one. */
  public static void refuse(String name, List<String> settings) {
    String meant = meant(name, settings, 0);
    if (meant != null) {
      throw InputException.badOption("block.nearMiss", name, meant);
    }
  }

  /**
   * The nearest setting, or null if the name is one of them or is near to none.
   *
   * @param slipsUsed how many of the allowed slips are counted as made already
   */
  public static @Nullable String meant(String name, List<String> settings, int slipsUsed) {
    for (int slips = 0; slips <= 2 && !settings.contains(name); slips++) {
      for (String setting : settings) {
        int most = setting.length() >= LONG_NAME ? 2 : setting.length() > 1 ? 1 : 0;
        if (slips <= Math.max(0, most - slipsUsed)
            && within(slips, Text.lowerCase(name), Text.lowerCase(setting))) {
          return setting;
        }
      }
    }
    return null;
  }

  /**
   * Whether the Damerau–Levenshtein distance is at most so many slips: a letter left out, put in or
   * changed, or two letters swapped.
   */
  private static boolean within(int slips, String typed, String meant) {
    int same = 0;
    while (same < Math.min(typed.length(), meant.length())
        && typed.charAt(same) == meant.charAt(same)) {
      same++;
    }
    String a = typed.substring(same);
    String b = meant.substring(same);
    if (slips == 0 || a.isEmpty() || b.isEmpty()) {
      return a.length() + b.length() <= slips;
    }
    boolean swapped = a.startsWith(b.substring(0, 1), 1) && b.startsWith(a.substring(0, 1), 1);
    return within(slips - 1, a.substring(1), b)
        || within(slips - 1, a, b.substring(1))
        || within(slips - 1, a.substring(1), b.substring(1))
        || (swapped && within(slips - 1, a.substring(2), b.substring(2)));
  }
}
