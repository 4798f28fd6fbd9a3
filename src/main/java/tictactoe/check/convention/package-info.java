/** What to check, and how a program writes its boards. */
@NullMarked
package tictactoe.check.convention;

import org.jspecify.annotations.NullMarked;
