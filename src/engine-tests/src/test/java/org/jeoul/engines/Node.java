package org.jeoul.engines;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jeoul.benchmarks.engine.EngineClient;

/** An engine's process on loopback, which cannot outlive the JVM that started it. */
final class Node {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final String NOBODY = "65534";

    /** The pipe from this JVM closes however it ends, and the node is then killed. */
    private static final String TETHER = "exec 3<&0; (read -r <&3; kill -9 $$) & exec \"$@\" </dev/null 3<&-";

    private final Engine engine;
    private final Path home;
    private final int httpPort = freePort();
    private final int transportPort = freePort();
    private Process process;

    Node(Engine engine, Path home) throws IOException {
        this.engine = engine;
        this.home = home;
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    EngineClient client() {
        return new EngineClient(URI.create("http://127.0.0.1:" + httpPort));
    }

    String transportAddress() {
        return "127.0.0.1:" + transportPort;
    }

    void configure(List<String> more) throws IOException {
        List<String> settings = new ArrayList<>(List.of(
                "node.name: " + home.getFileName(),
                "network.host: 127.0.0.1",
                "http.port: " + httpPort,
                "transport.port: " + transportPort,
                "thread_pool.estimated_time_interval: 0", // so that a time-out is seen at once
                "cluster.routing.allocation.disk.threshold_enabled: false"));
        settings.addAll(engine.settings());
        settings.addAll(more);
        Files.write(config().resolve(engine.product + ".yml"), settings);
    }

    Path config() {
        return home.resolve("config");
    }

    void start() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        if (Shell.run("id -u", Map.of()).strip().equals("0")) {
            // The engines refuse to run as root.
            Shell.run(
                    "chown -R " + NOBODY + " \"$CLUSTER\"",
                    Map.of("CLUSTER", home.getParent().toString()));
            command.addAll(List.of("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"));
        }
        command.addAll(List.of("bash", "-c", TETHER, "node"));
        command.addAll(engine.command(home));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile());
        builder.environment().putAll(engine.environment(home));
        process = builder.start();
    }

    /** Waits until the node answers, and its cluster has this many nodes and this status. */
    void await(int nodes, String status) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (true) {
            try {
                client().send(
                                "GET",
                                "_cluster/health?timeout=5s&wait_for_events=languid&wait_for_nodes=" + nodes
                                        + "&wait_for_status=" + status);
                return;
            } catch (IOException notYet) {
                if (!process.isAlive() || System.nanoTime() - start > START_LIMIT.toNanos()) {
                    throw new IOException("the node is not ready:\n" + Files.readString(log()), notYet);
                }
                Thread.sleep(250);
            }
        }
    }

    /** Ends the node as a crash would. */
    void kill() {
        if (process != null) {
            List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                    .toList();
            all.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
    }

    private Path log() {
        return home.resolve("console.log");
    }
}
