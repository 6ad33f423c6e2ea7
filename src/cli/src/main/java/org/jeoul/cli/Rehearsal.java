package org.jeoul.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.util.IOUtils;

/** Runs the everyday commands once, so that the launcher can have the JVM cache the classes that they load. */
final class Rehearsal {
    private static final String CORPUS = """
            {"_id": "1", "title": "환불 안내", "text": "개봉한 상품은 환불이 불가능합니다. ※ 배송비 3,000원은 Jeoul-1 고객이 부담하며 자세한 내용은 약관을 참고하세요."}
            {"_id": "2", "title": "", "text": "교환은 7일 안에 신청하세요."}
            """;

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("jeoul-");
        try {
            String corpus =
                    Files.writeString(folder.resolve("corpus.jsonl"), CORPUS).toString();
            String index = folder.resolve("index").toString();
            String query = "상품 환불이 되나요?";
            run("index", corpus, "--to", index);
            run("search", index, query, "--explain");
            run("search", index, query, "--format", "json", "--fields", "title^2,text");
            run("search", corpus, query, "--model", "sklearn", "--analyzer", "nori", "--format", "trec");
            run("explain", index, query, "--doc", "1");
            run("keywords", index);
            run("analyze", query);
            run("search", index, "배송비 3000원 Jeoul-1 교환");
            run("delete", index, "2");
            run("--help");
        } finally {
            IOUtils.rm(folder);
        }
    }

    private static void run(String... args) {
        Jeoul.run(Writer.nullWriter(), Writer.nullWriter(), args);
    }
}
