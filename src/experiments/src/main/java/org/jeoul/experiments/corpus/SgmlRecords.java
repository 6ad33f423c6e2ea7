package org.jeoul.experiments.corpus;

import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;

/** TREC's {@code <DOC>} documents and {@code <top>} topics. They are not XML: a topic's tags need not be closed. */
final class SgmlRecords {
    private static final String TAG_END = "(?<attributes>\\s[^<>=]*+=[^<>]*+|\\s*+/|)\\s*+>";
    private static final Pattern BOUNDARY = Pattern.compile("(?i)</?(doc|top)" + TAG_END);
    private static final Pattern CLOSING = Pattern.compile("</([^<>\\s]++)\\s*+>");
    private static final Pattern OPENING = Pattern.compile(
            "(?s)(?<verbatim><!\\[CDATA\\[.*?(?:]]>|\\z))|<(?![/!?])(?=(?<name>\\p{L}[^<>\\s/]*+)" + TAG_END + "|)");
    private static final Pattern LEFT_OPEN =
            Pattern.compile("(?i)p|[bht]r|li|t[dh]|d[dt]|option|html|head|body|title|docno|num|desc|narr");

    /** The id, a title or the collection's bookkeeping. All else in a document is text. */
    private static final Pattern NOT_TEXT =
            Pattern.compile("(?is)<((?<id>docno)|(?<title>title|headline|hl|head|ti|ttl)|docid|dochdr|docoldno|fileid)"
                    + TAG_END + "(?<content>.*?)(?<end></\\1\\s*>|\\z)");

    private SgmlRecords() {}

    static void read(TextFile file, Records records) throws IOException {
        StringBuilder body = new StringBuilder();
        Place start = null;
        String kind = "";
        for (String line = file.readLine(); line != null; line = start == null ? file.readLine() : file.readMore()) {
            // Text and boundaries take turns.
            String[] pieces = BOUNDARY.splitWithDelimiters(line + "\n", -1);
            for (int i = 0; i < pieces.length; i++) {
                String tag = i % 2 == 0 ? "" : pieces[i].toLowerCase(Locale.ROOT);
                if (start == null && tag.matches("(?s)<[dt].*")) {
                    start = file.place();
                    kind = tag.substring(1, 4);
                } else if (start == null) {
                    // Old collections end in DOS's end-of-file mark.
                    String stray = tag + plain(pieces[i]).replace("\u001a", "");
                    if (!stray.isBlank()) {
                        throw file.error("text outside any <DOC> or <top>: " + BadInputException.quote(stray));
                    }
                } else if (tag.startsWith(kind, 2)) {
                    String record = escapeText(body.toString(), kind.equals("top"));
                    records.add(kind.equals("top") ? topic(record, start, records.options) : document(record, start));
                    body.setLength(0);
                    start = null;
                } else if (tag.startsWith(kind, 1)) {
                    throw start.error("the record that starts here is not closed");
                } else {
                    body.append(pieces[i]);
                }
            }
        }
        if (start != null) {
            throw start.error("the record that starts here is not closed");
        }
    }

    /**
     * Angle brackets also enclose titles, as in {@code <기생충>}. So a tag is markup only if it is closed, has attributes
     * or is one that people leave open, as a topic's fields are at the start of a line.
     */
    private static String escapeText(String body, boolean topic) {
        Set<String> closed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        CLOSING.matcher(body).results().forEach(tag -> closed.add(tag.group(1)));
        return OPENING.matcher(body).replaceAll(tag -> {
            String name = tag.group("name");
            boolean markup = name == null
                    ? tag.group("verbatim") != null
                    : closed.contains(name)
                            || !tag.group("attributes").isEmpty()
                            || LEFT_OPEN.matcher(name).matches()
                            || (topic && name.matches("[a-z]+") && body.startsWith("\n", tag.start() - 1));
            return markup ? "$0" : "&lt;";
        });
    }

    private static Document document(String body, Place place) throws IOException {
        StringBuilder id = new StringBuilder();
        StringBuilder title = new StringBuilder();
        String text = NOT_TEXT.matcher(body).replaceAll(element -> {
            boolean closed = !element.group("end").isEmpty();
            if (element.group("title") != null) {
                title.append(closed ? element.group("content") + "\n" : "");
            } else if (!closed) {
                throw place.error("<" + element.group(1) + "> is not closed");
            } else if (element.group("id") != null) {
                id.append(element.group("content").strip().replace("&lt;", "<"));
            }
            return closed ? "\n" : "$0";
        });
        if (id.isEmpty()) {
            throw place.error("the document has no <DOCNO>");
        }
        return new Document(id.toString(), plain(title.toString()), plain(text), null, place);
    }

    private static Document topic(String body, Place place, ReadOptions options) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String name : options.topicFields()) {
            text.append(field(body, name, place)).append(' ');
        }
        // The first TREC topics are numbered 051, but judged as 51.
        String id = field(body, "num", place).replaceFirst("^0+(?=\\d+$)", "");
        return new Document(id, "", text.toString().strip(), null, place);
    }

    /** A field runs to the next tag, and may begin with a label. */
    private static String field(String body, String name, Place place) throws IOException {
        Pattern pattern = Pattern.compile("(?i)<" + Pattern.quote(name) + TAG_END + "(?<value>[^<]*+)");
        Matcher field = pattern.matcher(body);
        if (!field.find()) {
            throw place.error("the topic has no <" + name + ">");
        }
        String value = plain(field.group("value")).replaceAll("\\s+", " ");
        return value.replaceFirst("(?i)^(number|topic|description|narrative) ?: ?", "");
    }

    /** Drops tags and resolves character references. */
    private static String plain(String markup) throws IOException {
        boolean marked = markup.indexOf('<') >= 0 || markup.indexOf('&') >= 0;
        return (marked ? IOUtils.toString(new HTMLStripCharFilter(new StringReader(markup))) : markup).strip();
    }
}
