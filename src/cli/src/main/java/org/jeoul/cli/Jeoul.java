package org.jeoul.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.Token;
import org.jeoul.experiments.io.Encodings;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code jeoul} command. */
@Command(
        name = "jeoul",
        description = "Exact TF-IDF and BM25 search on Lucene, with Korean analysis.",
        footer = {
            "",
            "Run 'jeoul COMMAND --help' for a command's options and examples.",
            "Exit status: 0 done, 1 a check failed, 2 bad arguments or input."
        },
        mixinStandardHelpOptions = true,
        versionProvider = Jeoul.Version.class,
        abbreviateSynopsis = true,
        sortOptions = false,
        scope = ScopeType.INHERIT)
public final class Jeoul {
    static final int DONE = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;

    /** Held here because the logging system forgets the level of a logger that nobody refers to. */
    private static final Logger LUCENE_LOG = Logger.getLogger("org.apache.lucene");

    private static final Set<String> ANALYSING = Set.of("search", "explain", "analyze", "keywords", "similar");

    private Jeoul() {}

    /** In the order of the help. */
    private static Map<String, Class<?>> commands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("search", SearchCommand.class);
        commands.put("index", IndexCommand.class);
        commands.put("reindex", ReindexCommand.class);
        commands.put("delete", DeleteCommand.class);
        commands.put("check", CheckCommand.class);
        commands.put("analyze", AnalyzeCommand.class);

        commands.put("explain", ExplainCommand.class);
        commands.put("verify", VerifyCommand.class);

        commands.put("keywords", KeywordsCommand.class);
        commands.put("similar", SimilarCommand.class);
        commands.put("matrix", MatrixCommand.class);

        commands.put("eval", EvalCommand.class);
        commands.put("experiment", ExperimentCommand.class);
        commands.put("fuse", FuseCommand.class);

        commands.put("completion", AutoComplete.GenerateCompletion.class);
        commands.put("help", HelpCommand.class);
        return commands;
    }

    public static void main(String[] args) {
        LUCENE_LOG.setLevel(Level.SEVERE);
        // Converters for java.sql and java.time, which picocli would load by reflection.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        if (args.length > 1
                && ANALYSING.contains(args[0])
                && Stream.of(args).noneMatch(arg -> arg.startsWith("--analyzer"))) {
            // Loading the Korean dictionary takes as long as everything else before a first search.
            Thread.ofPlatform().daemon().start(Jeoul::loadKorean);
        }
        System.exit(run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
    }

    private static void loadKorean() {
        try {
            Token.all(Analysis.named(Analysis.DEFAULT_NAME).analyzer(), "한국어를");
        } catch (IOException | OutOfMemoryError e) {
            // The command meets the same fault if it needs the dictionary, and reports it.
        }
    }

    /** Runs a command and returns its exit status. */
    static int run(Writer out, Writer err, String... args) {
        PrintWriter results = new PrintWriter(new LoudWriter(out));
        PrintWriter messages = new PrintWriter(new EscapingWriter(err), true);
        try {
            int status = commandLine(args)
                    .setOut(results)
                    .setErr(messages)
                    .setParameterExceptionHandler((fault, unused) -> Errors.report(fault, messages))
                    .setExecutionExceptionHandler((fault, command, parsed) -> Errors.report(fault, messages))
                    .execute(args.length == 0 ? new String[] {"--help"} : args);
            results.flush();
            return status;
        } catch (OutOfMemoryError | UncheckedIOException fault) {
            return Errors.report(fault, messages);
        } finally {
            messages.flush();
        }
    }

    private static CommandLine commandLine(String[] args) {
        CommandLine line = new CommandLine(new Jeoul());
        Map<String, Class<?>> commands = commands();
        // Reading a command's annotations is slow, so only help and completion read those of all.
        boolean one = args.length > 0 && commands.containsKey(args[0]) && !args[0].matches("help|completion");
        commands.forEach((name, type) -> {
            if (!one || name.equals(args[0])) {
                line.addSubcommand(name, type);
            }
        });
        return line.registerConverter(Charset.class, converter(Encodings::forName))
                .registerConverter(Model.class, converter(Models::parse))
                .setExpandAtFiles(false) // a query may start with @
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static <T> ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    private static Writer utf8(FileDescriptor stream) {
        return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "jeoul " + Jeoul.class.getPackage().getImplementationVersion() + ", Lucene "
                        + org.apache.lucene.util.Version.LATEST + ", Java " + Runtime.version()
            };
        }
    }
}
