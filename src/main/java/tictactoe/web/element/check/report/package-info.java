/** How the check shows a verdict. */
@NullMarked
package tictactoe.web.element.check.report;

import org.jspecify.annotations.NullMarked;
