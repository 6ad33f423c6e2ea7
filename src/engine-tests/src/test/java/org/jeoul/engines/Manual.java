package org.jeoul.engines;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The shell blocks of a page of the manual. The first installs the plugin, and the others talk to a node. */
record Manual(List<Step> steps) {
    private static final Pattern BLOCK = Pattern.compile("```sh\n([^`]*)```(?:\\s*```json\n([^`]*)```)?");

    private static final Pattern FOR_A_NODE =
            Pattern.compile("(?s)^(?!.*jeoul bench).*\\$(URL|OPENSEARCH_HOME|ES_HOME)");

    /** A block of commands, and the JSON that the page shows as its output, or null. */
    record Step(String commands, String output) {}

    static Manual of(String page) throws IOException {
        return new Manual(
                BLOCK.matcher(Files.readString(Shell.ROOT.resolve("docs").resolve(page)))
                        .results()
                        .filter(block -> FOR_A_NODE.matcher(block.group(1)).find())
                        .map(block -> new Step(block.group(1), block.group(2)))
                        .toList());
    }

    String installation() {
        return steps.getFirst().commands();
    }

    List<Step> requests() {
        return steps.subList(1, steps.size());
    }
}
