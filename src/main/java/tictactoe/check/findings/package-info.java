/** What a check found, ready to be shown in any language. */
@NullMarked
package tictactoe.check.findings;

import org.jspecify.annotations.NullMarked;
