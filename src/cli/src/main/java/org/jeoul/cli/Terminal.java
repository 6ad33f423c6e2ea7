package org.jeoul.cli;

/** What the launcher saw of the standard streams. Java cannot ask about each of them. */
final class Terminal {
    private Terminal() {}

    static boolean isError() {
        return Boolean.getBoolean("jeoul.stderr.terminal");
    }

    static boolean showsColour() {
        return Boolean.getBoolean("jeoul.stdout.terminal")
                && System.getenv("NO_COLOR") == null
                && !"dumb".equals(System.getenv("TERM"));
    }
}
