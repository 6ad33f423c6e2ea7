package org.jeoul.experiments.corpus;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jeoul.experiments.corpus.Sentences.Span;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** Cuts a text into sections at its Markdown headings, and each section into passages that have those as their title. */
final class Passages {
    /** A whole paragraph above a rule of dashes is a heading to Markdown, but not to its writer. */
    private static final int LONGEST_HEADING = 200;

    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)--- *+\n(.*?\n)--- *+(\n|\\z)");

    /** Only blocks matter, so the text within each is left as it was written. */
    private static final Parser MARKDOWN = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .inlineParserFactory(context -> (lines, block) -> block.appendChild(new Text(lines.getContent())))
            .build();

    private record Passage(String title, int start, int end) {}

    private Passages() {}

    /** Reads a file, whose name and front matter are the metadata of each passage. */
    static void read(TextFile file, Records records) throws IOException {
        String whole = IOUtils.toString(file);
        Matcher front = FRONT_MATTER.matcher(whole);
        Map<String, @Nullable Object> stated = front.lookingAt() ? yaml(front.group(1)) : Map.of();
        String text = stated.isEmpty() ? whole : whole.substring(front.end());
        long line = 1 + newlines(whole, 0, whole.length() - text.length());
        int counted = 0;
        for (Passage passage :
                passages(text, stated.get("title") instanceof String title ? title : "", records.options)) {
            line += newlines(text, counted, passage.start());
            counted = passage.start();
            Map<String, @Nullable Object> metadata = new LinkedHashMap<>(stated);
            metadata.putIfAbsent("source", records.fileName);
            metadata.putIfAbsent("line", line);
            String content = text.substring(passage.start(), passage.end());
            records.add(new Document("", passage.title(), content, null, new Place(file.path(), line))
                    .withMetadata(metadata));
        }
    }

    private static List<Passage> passages(String text, String title, ReadOptions options) {
        PassageSize size = Objects.requireNonNullElse(options.passages(), PassageSize.DEFAULT);
        List<Passage> passages = new ArrayList<>();
        NavigableMap<Integer, String> headings = new TreeMap<>(Map.of(0, title));
        int start = 0;
        for (Node block = MARKDOWN.parse(text).getFirstChild(); block != null; block = block.getNext()) {
            if (block instanceof Heading heading && name(heading).length() <= LONGEST_HEADING) {
                boolean hasSubsection = heading.getLevel() > headings.lastKey();
                int end = heading.getSourceSpans().getFirst().getInputIndex();
                addSection(passages, title(headings), text, new Span(start, end), size, hasSubsection);
                headings.tailMap(heading.getLevel()).clear();
                headings.put(heading.getLevel(), name(heading));
                SourceSpan last = heading.getSourceSpans().getLast();
                start = last.getInputIndex() + last.getLength();
            }
        }
        addSection(passages, title(headings), text, new Span(start, text.length()), size, false);
        return passages;
    }

    private static void addSection(
            List<Passage> passages, String title, String text, Span section, PassageSize size, boolean hasSubsection) {
        List<Span> spans = Sentences.pack(text.substring(section.start(), section.end()), size);
        for (Span span : spans) {
            passages.add(new Passage(title, section.start() + span.start(), section.start() + span.end()));
        }
        // A heading with nothing under it would otherwise be in no title.
        if (spans.isEmpty() && !hasSubsection && !title.isEmpty()) {
            passages.add(new Passage(title, section.start(), section.start()));
        }
    }

    private static String name(Heading heading) {
        return heading.getFirstChild() instanceof Text text
                ? text.getLiteral().strip().replace('\n', ' ')
                : "";
    }

    private static String title(Map<Integer, String> headings) {
        return headings.values().stream()
                .filter(name -> !name.isEmpty())
                .distinct()
                .collect(Collectors.joining(" > "));
    }

    /** Empty if it is not keys and values: a text may also begin with a rule. */
    private static Map<String, @Nullable Object> yaml(String frontMatter) throws IOException {
        try (JsonParser yaml = YAMLFactory.builder()
                .streamReadConstraints(JsonRecords.FACTORY.streamReadConstraints())
                .build()
                .createParser(frontMatter)) {
            return yaml.nextToken() == JsonToken.START_OBJECT ? JsonRecords.object(yaml) : Map.of();
        } catch (JsonProcessingException e) {
            return Map.of();
        }
    }

    private static long newlines(String text, int from, int to) {
        return text.substring(from, to).chars().filter(c -> c == '\n').count();
    }
}
