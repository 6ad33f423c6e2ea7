package org.jeoul.cli.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.jeoul.cli.manual.Checkout.quote;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A {@code java} block: a whole program, or a fragment that is given imports and variables. */
record JavaExample(Block block) {
    private static final String IMPORT = "(?m)^import [^;]*;";
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private static final String USUAL_PACKAGES = """
            java.io java.nio.charset java.nio.file java.util java.util.function java.util.stream
            org.apache.lucene.analysis org.apache.lucene.analysis.core org.apache.lucene.analysis.custom
            org.apache.lucene.analysis.ko org.apache.lucene.document org.apache.lucene.index org.apache.lucene.search
            org.apache.lucene.search.similarities org.apache.lucene.store org.apache.lucene.util
            """;

    /** What a name means that several packages have, unless the fragment imports another. */
    private static final List<String> USUAL_TYPES = List.of(
            "org.apache.lucene.document.Document",
            "org.apache.lucene.search.BooleanClause.Occur",
            "org.jeoul.similarity.compare.Comparison");

    private static final String USUAL_VARIABLES = """
            IndexReader reader; IndexWriter writer; Directory directory; ExactSearcher searcher; Analyzer analyzer;
            KoreanSearchAnalyzer korean; org.apache.lucene.document.Document document; Query query; int doc;
            Model model; Path folder;
            """;

    /** Compiles into a folder, and returns the step that runs the result if it is a whole program. */
    List<Step> compile(Path folder) throws IOException {
        boolean whole = block.text().contains("static void main(");
        String name = whole ? all("(?m)^[a-z ]*class (\\w+)", block.text()).getFirst() : "Fragment";
        Path source = Files.writeString(folder.resolve(name + ".java"), whole ? block.text() : wrapped());
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = {"--release", "21", "-proc:none", "-encoding", "UTF-8", "-cp", CLASS_PATH, "" + source};
        if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments) != 0) {
            throw new AssertionError(block.place() + " does not compile:\n" + errors.toString(UTF_8));
        }
        if (!whole) {
            return List.of();
        }
        // Lucene logs to standard error, which matters only if the program fails.
        String java = quote(Path.of(System.getProperty("java.home"), "bin", "java"));
        String classPath = quote(Files.writeString(folder.resolve("classpath"), folder + ":" + CLASS_PATH));
        String log = quote(folder.resolve("log"));
        String command = java + " -XX:TieredStopAtLevel=1 -Dstdout.encoding=UTF-8 -cp \"$(cat " + classPath + ")\" "
                + name + " 2>" + log + " || ! cat " + log;
        return List.of(new Step(block.place(), command, all("println\\(.*; +// (.*)", block.text())));
    }

    private String wrapped() throws IOException {
        String ownImports = String.join("\n", all("(" + IMPORT + ")", block.text()));
        Stream<String> packages = Stream.concat(all("(\\S+)", USUAL_PACKAGES).stream(), publicPackages().stream());
        Stream<String> types =
                USUAL_TYPES.stream().filter(type -> !ownImports.contains(type.substring(type.lastIndexOf('.')) + ";"));
        return Stream.concat(packages.map(name -> name + ".*"), types)
                        .map(name -> "import " + name + ";\n")
                        .collect(joining())
                + ownImports
                + "class Fragment {\n" + USUAL_VARIABLES
                + "void run(" + block.attribute("given").orElse("") + ") throws Exception {\n"
                + block.text().replaceAll(IMPORT, "")
                + "}}";
    }

    /** Those that the libraries export. The experiments are no module, and so export all. */
    private static List<String> publicPackages() throws IOException {
        List<String> packages = new ArrayList<>();
        for (String module : List.of("similarity", "search", "korean")) {
            Path descriptor = Page.ROOT.resolve("src/" + module + "/src/main/java/module-info.java");
            packages.addAll(all("exports (\\S+);", Files.readString(descriptor)));
        }
        try (Stream<Path> folders =
                Files.list(Page.ROOT.resolve("src/experiments/src/main/java/org/jeoul/experiments"))) {
            folders.filter(folder -> Files.exists(folder.resolve("package-info.java")))
                    .forEach(folder -> packages.add("org.jeoul.experiments." + folder.getFileName()));
        }
        return packages;
    }

    private static List<String> all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
