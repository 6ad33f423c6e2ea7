package org.jeoul.engines;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How each engine is laid out, given the plugin, configured and launched. */
enum Engine {
    OPENSEARCH("opensearch") {
        @Override
        void install(Path home) throws Exception {
            run(home, """
                    cp -R "src/engine-tests/target/distributions/opensearch-$VERSION/." "$NODE"
                    # The other modules only slow the start.
                    find "$NODE/modules" -mindepth 1 -maxdepth 1 ! -name transport-netty4 -exec rm -r {} +
                    """ + manual().installation());
            installTestPlugin(
                    home,
                    "analysis-nori",
                    "org.opensearch.plugin.analysis.nori.AnalysisNoriPlugin",
                    "cp src/engine-tests/target/analysis-nori/*.jar \"$PLUGIN\"");
            installTestPlugin(
                    home,
                    "hiding",
                    "org.jeoul.opensearch.HidingPlugin",
                    "\"$JAVA_HOME/bin/jar\" -cf \"$PLUGIN/hiding.jar\" -C src/opensearch/target/test-classes org");
        }

        private void installTestPlugin(Path home, String name, String mainClass, String addJars) throws Exception {
            Path folder = describePlugin(home.resolve("staging").resolve(name), mainClass);
            run(home, "PLUGIN=\"$NODE/staging/" + folder.getFileName() + "\"\n" + addJars + """

                    "$JAVA_HOME/bin/jar" -cMf "$PLUGIN.zip" -C "$PLUGIN" .
                    "$NODE/bin/opensearch-plugin" install --batch "file://$PLUGIN.zip"
                    """);
        }
    },

    ELASTICSEARCH8("elasticsearch") {
        @Override
        void install(Path home) throws Exception {
            run(home, """
                    cp -R "src/engine-tests/target/distributions/elasticsearch-$VERSION/." "$NODE"
                    """ + manual().installation());
        }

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
    ELASTICSEARCH9("elasticsearch") {
        @Override
        void install(Path home) throws Exception {
            run(home, """
                    TARGET="$PWD/src/elasticsearch/9/target"
                    cp -R "$TARGET/node/." "$TARGET/test-classes" "$NODE"
                    mkdir -p "$NODE/config" "$NODE/plugins/jeoul"
                    cd "$NODE/plugins/jeoul"
                    "$JAVA_HOME/bin/jar" -xf "$TARGET/jeoul-elasticsearch9-$JEOUL_VERSION.zip"
                    """);
            describePlugin(home.resolve("modules/transport-netty4"), "org.elasticsearch.transport.netty4.Netty4Plugin");
        }

        @Override
        List<String> command(Path home) {
            List<String> command = new ArrayList<>(List.of(JAVA_HOME + "/bin/java"));
            command.addAll(List.of(NODE_OPTIONS.split(" ")));
            String classPath = home.resolve("test-classes") + File.pathSeparator + home.resolve("lib") + "/*";
            command.addAll(List.of("-cp", classPath, "org.jeoul.elasticsearch.EmbeddedNode", home.toString()));
            return command;
        }
    };

    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
    private static final String NODE_OPTIONS = "-Xms512m -Xmx512m " + QUICK_START;

    final String product;

    Engine(String product) {
        this.product = product;
    }

    /** Fills an empty folder with the engine and the plugin. */
    abstract void install(Path home) throws Exception;

    List<String> settings() {
        return List.of();
    }

    List<String> command(Path home) {
        return List.of(home.resolve("bin").resolve(product).toString());
    }

    Manual manual() throws IOException {
        return Manual.of(product + ".md");
    }

    /** The variables of the engine's scripts and tools. */
    Map<String, String> environment(Path home) {
        String prefix = this == OPENSEARCH ? "OPENSEARCH_" : "ES_";
        return Map.of(
                "JAVA_HOME",
                JAVA_HOME,
                "CLI_JAVA_OPTS",
                QUICK_START,
                prefix + "JAVA_HOME",
                JAVA_HOME,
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
        variables.putAll(Map.of(
                "NODE", home.toString(), "VERSION", version(), "JEOUL_VERSION", System.getProperty("jeoul.version")));
        Shell.run(script, variables);
    }

    /** Writes the descriptor of a plugin that Maven Central offers as a bare jar, or of one of the tests' own. */
    Path describePlugin(Path folder, String mainClass) throws IOException {
        Files.write(
                Files.createDirectories(folder).resolve("plugin-descriptor.properties"),
                List.of(
                        "name=" + folder.getFileName(),
                        "description=" + folder.getFileName(),
                        "version=" + version(),
                        "classname=" + mainClass,
                        "java.version=21",
                        product + ".version=" + version()));
        return folder;
    }

    private String version() {
        return System.getProperty(name().toLowerCase(Locale.ROOT) + ".version");
    }
}
