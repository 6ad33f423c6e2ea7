package org.jeoul.cli.manual;

import static org.jeoul.cli.manual.Checkout.quote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tries the blocks of a page in order, each as {@link ManualTest} describes. */
record Examples(Page page, Checkout checkout) {
    private static final Set<String> ENGINE_PAGES =
            Set.of("opensearch.md", "elasticsearch.md", "engines.md", "nori.md");
    private static final Pattern NEEDS_NODE = Pattern.compile("\\$(URL|OPENSEARCH_HOME|ES_HOME)\\b");
    private static final Pattern COMMAND = Pattern.compile("(?m)^(\\$ )?(\\./jeoul|jeoul|mvn|curl) ");

    /** Returns a report on each block that does not work as shown. */
    List<String> faults() throws IOException, InterruptedException {
        List<String> faults = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        for (Block block : page.blocks()) {
            try {
                steps.addAll(steps(block));
            } catch (AssertionError fault) {
                faults.add(fault.getMessage());
            }
        }
        faults.addAll(checkout.run(steps));
        return faults;
    }

    private List<Step> steps(Block block) throws IOException {
        Optional<String> file = block.attribute("file");
        if (file.isPresent()) {
            String name = quote(file.get());
            return step(block, "mkdir -p \"$(dirname " + name + ")\"; cp " + saved(block) + " " + name);
        }
        if (block.language().equals("java")) {
            return new JavaExample(block).compile(checkout.newFolder());
        }
        return switch (block.info()) {
            case "sh" -> isRunElsewhere(block) ? List.of() : step(block, block.text());
            case "console" -> Step.ofTranscript(block);
            case "python" -> step(block, "PYTHONPATH=. python3 " + saved(block));
            case "python peer" -> step(block, "python3 -m py_compile " + saved(block));
            case "text", "json", "yaml", "xml", "csv", "tsv", "latex" -> {
                if (COMMAND.matcher(block.text()).find()) {
                    throw new AssertionError(block.place() + ": commands belong in an sh or console block");
                }
                yield List.of();
            }
            default ->
                throw new AssertionError(block.place() + ": no test takes a block marked '" + block.info() + "'");
        };
    }

    private boolean isRunElsewhere(Block block) {
        return page.name().equals("install.md")
                || (ENGINE_PAGES.contains(page.name())
                        && NEEDS_NODE.matcher(block.text()).find());
    }

    private static List<Step> step(Block block, String commands) {
        return List.of(new Step(block.place(), commands, List.of()));
    }

    private String saved(Block block) throws IOException {
        Path file = checkout.newFolder().resolve("block");
        return quote(Files.writeString(file, block.text()));
    }
}
