package org.jeoul.cli.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown page of the manual. */
record Page(Path file, Node document) {
    static final Path ROOT = Path.of(System.getProperty("jeoul.root"));

    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>(List.of(read(ROOT.resolve("README.md"))));
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.add(read(file));
            }
        }
        return pages;
    }

    static Page read(Path file) throws IOException {
        return parse(file, Files.readString(file));
    }

    static Page parse(Path file, String markdown) {
        Parser parser =
                Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
        return new Page(file, parser.parse(markdown));
    }

    String name() {
        return file.getFileName().toString();
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (Node node : below(document).toList()) {
            if (node instanceof FencedCodeBlock code) {
                blocks.add(new Block(place(code), code.getInfo(), code.getLiteral()));
            } else if (node instanceof IndentedCodeBlock code) {
                blocks.add(new Block(place(code), "", code.getLiteral()));
            }
        }
        return blocks;
    }

    private String place(Node node) {
        return name() + ":" + (node.getSourceSpans().getFirst().getLineIndex() + 1);
    }

    List<String> links() {
        List<String> links = new ArrayList<>();
        for (Node node : below(document).toList()) {
            if (node instanceof Link link) {
                links.add(link.getDestination());
            } else if (node instanceof Image image) {
                links.add(image.getDestination());
            }
        }
        return links;
    }

    /** The headings, as GitHub spells them after the # of a link. */
    List<String> anchors() {
        return below(document)
                .filter(Heading.class::isInstance)
                .map(TextContentRenderer.builder().build()::render)
                .map(text -> text.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static Stream<Node> below(Node parent) {
        return Stream.iterate(parent.getFirstChild(), node -> node != null, Node::getNext)
                .flatMap(node -> Stream.concat(Stream.of(node), below(node)));
    }
}
