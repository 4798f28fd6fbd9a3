/** What the compiler's trees show of a Java program. */
@NullMarked
package tictactoe.cli.jvm.source;

import org.jspecify.annotations.NullMarked;
