package org.jeoul.engines;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.IOUtils;
import org.jeoul.benchmarks.engine.EngineClient;

/** One or two nodes of an engine with the plugin installed, in a temporary folder. */
final class Cluster implements AutoCloseable {
    private final Engine engine;
    private final Path folder = Files.createTempDirectory("jeoul-cluster");
    private final List<Node> nodes = new ArrayList<>();

    Cluster(Engine engine) throws IOException {
        this.engine = engine;
    }

    void startAlone() throws Exception {
        install().configure(List.of(repositories(), "discovery.type: single-node"));
        start();
    }

    /** Only the first node can manage the cluster, so that it survives the second. */
    void startPair(String settingOfSecond) throws Exception {
        Node first = install();
        Shell.run("cp -R \"$CLUSTER/first\" \"$CLUSTER/second\"", Map.of("CLUSTER", folder.toString()));
        Node second = new Node(engine, folder.resolve("second"));
        nodes.add(second);
        String seeds = "discovery.seed_hosts: " + first.transportAddress();
        first.configure(List.of(repositories(), seeds, "cluster.initial_cluster_manager_nodes: first"));
        second.configure(List.of(repositories(), seeds, "node.roles: [data]", settingOfSecond));
        start();
    }

    private Node install() throws Exception {
        Path home = folder.resolve("first");
        Files.createDirectories(home.resolve("tmp"));
        engine.install(home);
        engine.run(home, """
                cp -R src/engine-tests/src/test/config/. "$NODE/config"
                cp -R test-corpora/engine-snapshots "$NODE/../snapshots"
                """);
        nodes.add(new Node(engine, home));
        return nodes.getFirst();
    }

    private String repositories() {
        return "path.repo: " + folder.resolve("snapshots");
    }

    void start() throws IOException, InterruptedException {
        for (Node node : nodes) {
            node.start();
        }
        for (Node node : nodes) {
            node.await(nodes.size(), "green");
        }
    }

    /** Starts another node on the first one's installation, with a setting that must stop it. */
    String logOfFailedStart(String setting) throws IOException, InterruptedException {
        Shell.run("""
                mkdir "$CLUSTER/failing"
                for part in "$CLUSTER"/first/*; do
                  case $part in */data | */logs) ;; */config | */bin) cp -R "$part" "$CLUSTER/failing" ;; *) cp -Rl "$part" "$CLUSTER/failing" ;; esac
                done
                rm "$CLUSTER/failing/console.log"
                mkdir "$CLUSTER/failing/logs"
                """, Map.of("CLUSTER", folder.toString()));
        Node node = new Node(engine, folder.resolve("failing"));
        node.configure(List.of("discovery.type: single-node", setting));
        node.start();
        try {
            return assertThrows(IOException.class, () -> node.await(1, "green")).getMessage();
        } finally {
            node.kill();
        }
    }

    /** Writes a file in the config folder of every node. */
    void writeConfig(String name, String text) throws IOException {
        for (Node node : nodes) {
            Files.writeString(node.config().resolve(name), text);
        }
    }

    int size() {
        return nodes.size();
    }

    Node node(int number) {
        return nodes.get(number);
    }

    EngineClient client() {
        return nodes.getFirst().client();
    }

    void kill() {
        nodes.forEach(Node::kill);
    }

    @Override
    public void close() throws IOException {
        kill();
        IOUtils.rm(folder);
    }
}
