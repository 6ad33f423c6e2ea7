package org.jeoul.cli.manual;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A block of code in a page.
 *
 * @param place the page and line
 * @param info what follows the opening fence: a language, and perhaps one attribute
 */
record Block(String place, String info, String text) {
    String language() {
        return info.split(" ", -1)[0];
    }

    /** The value of {@code key=value} or {@code key="some words"}. */
    Optional<String> attribute(String key) {
        return Pattern.compile(" " + key + "=(\"[^\"]*\"|\\S+)")
                .matcher(info)
                .results()
                .map(match -> match.group(1).replace("\"", ""))
                .findFirst();
    }
}
