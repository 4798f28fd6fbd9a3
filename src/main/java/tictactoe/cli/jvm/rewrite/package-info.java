/** Changes compiled classes so that they use the stand-ins, and keep to their own folder. */
@NullMarked
package tictactoe.cli.jvm.rewrite;

import org.jspecify.annotations.NullMarked;
