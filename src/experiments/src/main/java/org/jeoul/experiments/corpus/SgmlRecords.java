package org.jeoul.experiments.corpus;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;

/** TREC's {@code <DOC>} documents and {@code <top>} topics. They are not XML: a topic's tags need not be closed. */
final class SgmlRecords {
    private static final String ATTRIBUTES = "(\\s[^<>=]*+=[^<>]*+|\\s*+/|)\\s*+>";
    private static final Pattern BOUNDARY = Pattern.compile("<(/?)(doc|top)" + ATTRIBUTES, CASE_INSENSITIVE);
    private static final Pattern TAG = Pattern.compile("<(/?)(\\p{L}[\\p{L}\\d_.:-]*+)" + ATTRIBUTES);
    private static final Pattern OPENING = Pattern.compile("(?s)<!\\[CDATA\\[.*?(?:]]>|\\z)|<(?![/!?])");

    /** The elements of HTML and of TREC's topics that are often left open. */
    private static final Pattern LEFT_OPEN = Pattern.compile(
            "p|[bht]r|li|t[dh]|d[dt]|option|html|head|body|title|docno|num|desc|narr|dom|smry|con|fac|def");

    private static final Pattern LABEL =
            Pattern.compile("^(?:number|topic|description|narrative)\\s*:\\s*", CASE_INSENSITIVE);
    private static final Set<String> TITLES = Set.of("title", "headline", "hl", "head", "ti", "ttl");
    private static final Set<String> BOOKKEEPING = Set.of("docid", "dochdr", "docoldno", "fileid");

    private SgmlRecords() {}

    static void read(TextFile file, Records records) throws IOException {
        StringBuilder body = new StringBuilder();
        Place start = null;
        String kind = null;
        for (String line = file.readLine(); line != null; line = start == null ? file.readLine() : file.readMore()) {
            int from = 0;
            Matcher boundary = BOUNDARY.matcher(line);
            while (boundary.find()) {
                boolean closes = !boundary.group(1).isEmpty();
                kind = start == null ? boundary.group(2) : kind;
                if (!boundary.group(2).equalsIgnoreCase(kind)) {
                    continue; // the word <top> in a document
                } else if (start == null && !closes) {
                    requireNoText(file, line.substring(from, boundary.start()));
                    start = file.place();
                } else if (start != null && closes) {
                    String record =
                            escapeText(body.append(line, from, boundary.start()).toString(), records.areQueries());
                    if (boundary.group(2).equalsIgnoreCase("doc")) {
                        addDocument(record, start, records);
                    } else {
                        addTopic(record, start, records);
                    }
                    body.setLength(0);
                    start = null;
                } else {
                    throw start != null ? notClosed(start) : file.error(boundary.group() + " closes nothing");
                }
                from = boundary.end();
            }
            if (start == null) {
                requireNoText(file, line.substring(from));
            } else {
                body.append(line, from, line.length()).append('\n');
            }
        }
        if (start != null) {
            throw notClosed(start);
        }
    }

    /**
     * Angle brackets also enclose titles, as in {@code <기생충>}. So a tag is markup only if it is closed, has attributes or
     * is one that people leave open, as a topic's fields are at the start of a line.
     */
    private static String escapeText(String body, boolean topic) {
        Set<String> closed = new HashSet<>();
        Matcher tag = TAG.matcher(body);
        while (tag.find()) {
            closed.add(tag.group(1).isEmpty() ? "" : tag.group(2).toLowerCase(Locale.ROOT));
        }
        return OPENING.matcher(body).replaceAll(open -> {
            String name = tag.region(open.start(), body.length()).lookingAt() ? tag.group(2) : null;
            boolean markup = name != null
                    && (!tag.group(3).isEmpty()
                            || closed.contains(name.toLowerCase(Locale.ROOT))
                            || LEFT_OPEN.matcher(name.toLowerCase(Locale.ROOT)).matches()
                            || (topic && name.matches("[a-z]+") && body.startsWith("\n", open.start() - 1)));
            return markup || open.group().length() > 1 ? "$0" : "&lt;";
        });
    }

    /** Everything but the id, the title and the collection's bookkeeping is text. */
    private static void addDocument(String body, Place place, Records records) throws IOException {
        StringBuilder id = new StringBuilder();
        StringBuilder title = new StringBuilder();
        StringBuilder text = new StringBuilder();
        StringBuilder target = text;
        String element = "";
        int from = 0;
        Matcher tag = TAG.matcher(body);
        while (tag.find()) {
            String name = tag.group(2).toLowerCase(Locale.ROOT);
            boolean closes = !tag.group(1).isEmpty();
            boolean special = name.equals("docno") || TITLES.contains(name) || BOOKKEEPING.contains(name);
            if (element.isEmpty() ? special && !closes : closes && name.equals(element)) {
                target.append(body, from, tag.start()).append('\n');
                element = closes ? "" : name;
                target =
                        closes ? text : name.equals("docno") ? id : TITLES.contains(name) ? title : new StringBuilder();
                from = tag.end();
            }
        }
        if (!element.isEmpty() && !TITLES.contains(element)) {
            throw place.error("<" + element.toUpperCase(Locale.ROOT) + "> is not closed");
        }
        if (id.toString().isBlank()) {
            throw place.error("the document has no <DOCNO>");
        }
        text.append(body, from, body.length());
        records.add(new Document(id.toString().strip(), plain(title.toString()), plain(text.toString())), place);
    }

    /** Each field runs to the next tag. */
    private static void addTopic(String body, Place place, Records records) throws IOException {
        Map<String, String> fields = new HashMap<>();
        Matcher tag = TAG.matcher(body);
        for (boolean found = tag.find(); found; ) {
            String name = (tag.group(1) + tag.group(2)).toLowerCase(Locale.ROOT);
            int from = tag.end();
            found = tag.find();
            String value = plain(body.substring(from, found ? tag.start() : body.length()));
            fields.putIfAbsent(name, LABEL.matcher(value).replaceFirst("").replaceAll("\\s+", " "));
        }
        List<String> parts = new ArrayList<>();
        for (String name : records.options.topicFields()) {
            parts.add(field(fields, name, place));
        }
        // The first TREC topics are numbered 051, but judged as 51.
        String id = field(fields, "num", place).replaceFirst("^0+(?=\\d+$)", "");
        records.add(new Document(id, String.join(" ", parts)), place);
    }

    private static String field(Map<String, String> fields, String name, Place place) {
        String value = fields.get(name.toLowerCase(Locale.ROOT));
        if (value == null) {
            throw place.error("the topic has no <" + name + ">");
        }
        return value;
    }

    private static void requireNoText(TextFile file, String outside) throws IOException {
        // Old collections end in DOS's end-of-file mark.
        if (!plain(outside).replace("\u001a", "").isBlank()) {
            throw file.error("text outside any <DOC> or <top>: " + BadInputException.quote(outside));
        }
    }

    private static BadInputException notClosed(Place start) {
        return start.error("the record that starts here is not closed");
    }

    /** Drops tags and resolves character references. */
    private static String plain(String markup) throws IOException {
        if (markup.indexOf('<') < 0 && markup.indexOf('&') < 0) {
            return markup.strip();
        }
        return IOUtils.toString(new HTMLStripCharFilter(new StringReader(markup)))
                .strip();
    }
}
