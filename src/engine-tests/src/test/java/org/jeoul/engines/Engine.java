package org.jeoul.engines;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How each engine is laid out, given the plugin, configured and launched. */
enum Engine {
    OPENSEARCH2("opensearch", "opensearch2.version") {
        @Override
        void install(Path home) throws Exception {
            super.install(home);
            addJars(
                    home.resolve("modules/analysis-common"),
                    "org.opensearch.analysis.common.CommonAnalysisPlugin",
                    "cp src/engine-tests/target/official/analysis-common-*.jar \"$PLUGIN\"");
        }

        // It needs the security manager, which Java 24 no longer has.
        @Override
        String javaHome() throws IOException {
            try (Stream<Path> neighbours = Files.list(Path.of(JAVA_HOME).getParent())) {
                for (Path java : Stream.concat(Stream.of(Path.of(System.getProperty("maven.java.home"))), neighbours)
                        .toList()) {
                    Path release = java.resolve("release");
                    if (Files.exists(release)
                            && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|2[0-3]).*")) {
                        return java.toString();
                    }
                }
            }
            throw new IOException(
                    "OpenSearch 2 needs a Java from 17 to 23: run Maven on one, or put one beside " + JAVA_HOME);
        }
    },

    OLDEST_OPENSEARCH3("opensearch", "opensearch3.oldest"),

    OPENSEARCH3("opensearch", "opensearch.version") {
        @Override
        void install(Path home) throws Exception {
            super.install(home);
            addJars(
                    home.resolve("plugins/analysis-nori"),
                    "org.opensearch.plugin.analysis.nori.AnalysisNoriPlugin",
                    "cp src/engine-tests/target/official/*analysis-nori-*.jar \"$PLUGIN\"");
        }
    },

    ELASTICSEARCH8("elasticsearch", "elasticsearch8.version") {
        @Override
        List<String> settings() {
            return List.of(
                    "xpack.security.enabled: false",
                    "xpack.security.autoconfiguration.enabled: false",
                    "telemetry.metrics.enabled: false",
                    "telemetry.tracing.enabled: false");
        }
    },

    /** Maven Central has neither its launcher nor its plugin tool, so a JVM embeds the node over the unzipped plugin. */
    ELASTICSEARCH9("elasticsearch", "elasticsearch9.version") {
        @Override
        void install(Path home) throws Exception {
            run(home, WITHOUT_MAVEN + """
                    zip=$(./build-plugin elasticsearch "$VERSION")
                    cp -R src/elasticsearch/9/target/node/. "$NODE"
                    mkdir -p "$NODE/config" "$NODE/plugins/jeoul" "$NODE/main/org/jeoul/elasticsearch"
                    cp src/elasticsearch/9/target/test-classes/org/jeoul/elasticsearch/EmbeddedNode.class "$_"
                    cd "$NODE/plugins/jeoul"
                    "$JAVA_HOME/bin/jar" -xf "$zip"
                    """);
            addJars(home.resolve("modules/transport-netty4"), "org.elasticsearch.transport.netty4.Netty4Plugin", ":");
            addStandIn(home);
        }

        @Override
        List<String> command(Path home) {
            List<String> command = new ArrayList<>(List.of(JAVA_HOME + "/bin/java"));
            command.addAll(List.of(NODE_OPTIONS.split(" ")));
            String classPath = home.resolve("main") + File.pathSeparator + home.resolve("lib") + "/*";
            command.addAll(List.of("-cp", classPath, "org.jeoul.elasticsearch.EmbeddedNode", home.toString()));
            return command;
        }
    };

    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
    private static final String NODE_OPTIONS = "-Xms512m -Xmx512m " + QUICK_START;

    /** The build that runs these tests has made the zips already. */
    private static final String WITHOUT_MAVEN = "mvn() { :; }; export -f mvn\n";

    final String product;
    private final String version;

    Engine(String product, String versionProperty) {
        this.product = product;
        this.version = System.getProperty(versionProperty);
    }

    /** Fills an empty folder with the engine, and installs the plugin as the manual does. */
    void install(Path home) throws Exception {
        run(home, WITHOUT_MAVEN + """
                cp -R "src/engine-tests/target/distributions/$PRODUCT-$VERSION/." "$NODE"
                if [ "$PRODUCT" = opensearch ]; then # The other modules only slow the start.
                  find "$NODE/modules" -mindepth 1 -maxdepth 1 ! -name transport-netty4 ! -name analysis-common \\
                    ! -name reindex ! -name lang-painless ! -name percolator ! -name parent-join -exec rm -r {} +
                fi
                """ + manual().installation());
        addStandIn(home);
    }

    void addStandIn(Path home) throws Exception {
        addJars(
                home.resolve("plugins/stand-in"),
                "org.jeoul." + product + ".StandInPlugin",
                "cd \"src/$PRODUCT/${VERSION%%.*}/target/test-classes\"; \"$JAVA_HOME/bin/jar\" -cf \"$PLUGIN/stand-in.jar\""
                        + " org/jeoul/engines org/jeoul/*/StandIn*");
    }

    /** Makes a plugin or a module of bare jars, which a script puts into {@code $PLUGIN}. */
    void addJars(Path folder, String mainClass, String script) throws Exception {
        Files.write(
                Files.createDirectories(folder).resolve("plugin-descriptor.properties"),
                List.of(
                        "name=" + folder.getFileName(),
                        "description=" + folder.getFileName(),
                        "version=" + version,
                        "classname=" + mainClass,
                        "java.version=17",
                        product + ".version=" + version));
        Path home = folder.getParent().getParent();
        run(home, "PLUGIN=\"$NODE/" + home.relativize(folder) + "\"\n" + script);
    }

    List<String> settings() {
        return List.of();
    }

    List<String> command(Path home) {
        return List.of(home.resolve("bin").resolve(product).toString());
    }

    String javaHome() throws IOException {
        return JAVA_HOME;
    }

    Manual manual() throws IOException {
        return Manual.of(product + ".md");
    }

    /** The variables of the engine's scripts and tools. */
    Map<String, String> environment(Path home) throws IOException {
        String prefix = product.equals("opensearch") ? "OPENSEARCH_" : "ES_";
        return Map.of(
                "JAVA_HOME",
                javaHome(),
                "CLI_JAVA_OPTS",
                QUICK_START,
                prefix + "JAVA_HOME",
                javaHome(),
                prefix + "JAVA_OPTS",
                NODE_OPTIONS,
                prefix + "HOME",
                home.toString(),
                prefix + "PATH_CONF",
                home.resolve("config").toString(),
                prefix + "TMPDIR",
                home.resolve("tmp").toString());
    }

    void run(Path home, String script) throws IOException, InterruptedException {
        Map<String, String> variables = new HashMap<>(environment(home));
        variables.putAll(Map.of("NODE", home.toString(), "PRODUCT", product, "VERSION", version));
        Shell.run(script, variables);
    }
}
